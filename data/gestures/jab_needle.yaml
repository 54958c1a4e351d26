# This will not hurt a bit.
release: 0.35
armed: true
limbs:
  - limb: left_hand
    frame: target
    path:
      - {time: 0.2, at: [-0.05, 0.15, 0.3]}
      - {time: 0.35, at: [0.6, 0, 0], point: [1, 0, 0]}
      - {time: 0.7, at: [0.6, 0, 0], point: [1, 0, 0]}
body:
  - {time: 0.2, twist: 35, bend: -12}
  - {time: 0.38, twist: -30, bend: 20, crouch: 0.3, split: 0.2}
  - {time: 0.7, twist: -24, bend: 14}
  - {time: 0.9}
