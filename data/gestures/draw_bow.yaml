# Side on, leaning back into the draw, and let go with a flourish.
release: 0.9
body:
  - {time: 0.2, bend: 18, twist: 20, hips: 20, crouch: 0.3, split: 0.25}
  - {time: 0.7, bend: -20, twist: 50, hips: 36, crouch: 0.4, split: 0.3}
  - {time: 0.9, bend: -24, twist: 52, hips: 36, crouch: 0.45, split: 0.3}
  - {time: 1, bend: 12, twist: 36, hips: 25, split: 0.3}
  - {time: 1.15, bend: 8, twist: 20, hips: 15}
