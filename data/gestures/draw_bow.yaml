# Side on, leaning back into the draw, and let go with a flourish.
release: 0.9
body:
  - {time: 0.2, bend: 8, twist: 20, hips: 20, crouch: 0.15, split: 0.15}
  - {time: 0.75, bend: -14, twist: 42, hips: 32, crouch: 0.2, split: 0.2}
  - {time: 0.9, bend: -16, twist: 44, hips: 32, crouch: 0.2, split: 0.2}
  - {time: 1, bend: 4, twist: 30, hips: 25, split: 0.2}
  - {time: 1.15, twist: 20, hips: 15}
