# A fencer's: side on, knees bent, and the free arm flung out behind.
release: 0.42
limbs:
  - limb: left_hand
    frame: level
    path:
      - {time: 0.1, at: [-0.2, 0.15, 0.35]}
      - {time: 0.3, at: [-0.2, 0.15, 0.35]}
      - {time: 0.42, at: [-0.55, 0.1, -0.1]}
      - {time: 0.7, at: [-0.55, 0.1, -0.1]}
body:
  - {time: 0.16, bend: -16, twist: -22, hips: 0, crouch: 0.3, split: 0.15}
  - {time: 0.27, bend: -10, twist: -18, hips: 30, crouch: 0.3, split: 0.25}
  - {time: 0.38, bend: 14, twist: 36, hips: 36, crouch: 0.35, split: 0.35}
  - {time: 0.65, bend: 22, twist: 44, hips: 30, crouch: 0.55, split: 0.35}
  - {time: 0.9, twist: 20, crouch: 0.2, split: 0.15}
