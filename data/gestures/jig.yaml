# A kick to each side, elbows going.
armed: true
limbs:
  - limb: right_foot
    frame: level
    path:
      - {time: 0.1, at: [0.45, -0.2, -0.3]}
      - {time: 0.3, at: [0.6, -0.2, -0.3]}
      - {time: 0.5, at: [0, 0, -0.88]}
  - limb: left_foot
    frame: level
    path:
      - {time: 0.85, at: [0.5, 0.2, -0.3]}
      - {time: 1, at: [0.6, 0.2, -0.3]}
      - {time: 1.2, at: [0, 0, -0.88]}
  - limb: hands
    lag: 0.1
    path:
      - {time: 0.3, at: [0.15, -0.3, 0.45]}
      - {time: 0.6, at: [0.2, -0.25, -0.1]}
      - {time: 0.9, at: [0.15, -0.3, 0.45]}
      - {time: 1.15, at: [0.2, -0.25, -0.1]}
body:
  - {time: 0.3, tilt: 18, bend: -12, twist: -15}
  - {time: 0.58, crouch: 0.3}
  - {time: 0.9, tilt: -18, bend: -12, twist: 15}
  - {time: 1.2, crouch: 0.3}
