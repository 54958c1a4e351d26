# The victim is shown to the crowd, swung back, and sent on his way.
release: 1
armed: true
limbs:
  - limb: left_hand
    frame: level
    path:
      - {time: 0.1, at: [0.4, 0.2, 0.3]}
      - {time: 0.5, at: [0.12, 0.25, 0.5]}
      - {time: 0.72, at: [0.5, 0.2, 0.35]}
      - {time: 1, at: [0.58, 0.15, 0.15]}
      - {time: 1.3, at: [0.4, -0.15, -0.35]}
body:
  - {time: 0.25, bend: -8, tilt: -8}
  - {time: 0.52, bend: -22, tilt: -8, twist: 32, hips: 16}
  - {time: 0.8, bend: 8, twist: -16, hips: -18}
  - {time: 1, bend: 18, twist: -22, hips: -18, crouch: 0.15}
  - {time: 1.25, bend: 30, twist: -32, crouch: 0.3}
  - {time: 1.6}
