# The victim is shown to the crowd, swung back, and sent on his way.
release: 1
armed: true
limbs:
  - limb: left_hand
    frame: level
    path:
      - {time: 0.1, at: [0.45, 0.1, 0.3]}
      - {time: 0.45, at: [0.2, 0.15, 0.52]}
      - {time: 0.78, at: [-0.25, 0.2, 0.45]}
      - {time: 1, at: [0.5, 0.05, 0.3]}
      - {time: 1.3, at: [0.4, -0.15, -0.35]}
body:
  - {time: 0.4, bend: -8, tilt: -8}
  - {time: 0.75, bend: -24, tilt: -8, twist: 36, hips: 16}
  - {time: 1, bend: 18, twist: -22, hips: -18, crouch: 0.15}
  - {time: 1.25, bend: 30, twist: -32, crouch: 0.3}
  - {time: 1.6}
