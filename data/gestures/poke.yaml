# Behind a pole: the weight goes back, and then all of it after the point.
release: 0.42
limbs:
  - limb: left_hand
    frame: level
    path:
      - {time: 0.18, at: [0.45, -0.05, -0.05]}
      - {time: 0.3, at: [0.45, -0.05, -0.05]}
      - {time: 0.45, at: [-0.3, 0.15, -0.3]}
      - {time: 0.6, at: [-0.3, 0.15, -0.3]}
body:
  - {time: 0.1, bend: -14, twist: -34, hips: -12}
  - {time: 0.28, bend: -14, twist: -34, hips: 8}
  - {time: 0.37, bend: 15, twist: 22, hips: 10}
  - {time: 0.5, bend: 28, twist: 34, hips: 18, crouch: 0.35, split: 0.25}
  - {time: 0.7, bend: 28, twist: 32, hips: 16, crouch: 0.4, split: 0.25}
  - {time: 0.95}
