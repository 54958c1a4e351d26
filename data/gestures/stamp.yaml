# One leg goes up as high as it can, and comes down.
release: 0.62
armed: true
rooted: true
limbs:
  - limb: right_foot
    frame: level
    path:
      - {time: 0.15, at: [0.1, -0.25, -0.5]}
      - {time: 0.4, at: [0.15, -0.6, -0.2]}
      - {time: 0.5, at: [0.15, -0.6, -0.18]}
      - {time: 0.6, at: [0.05, -0.25, -0.8]}
  - limb: hands
    path:
      - {time: 0.2, at: [0.05, -0.5, 0.15]}
      - {time: 0.48, at: [0, -0.4, 0.4]}
      - {time: 0.62, at: [0.25, -0.1, -0.45]}
      - {time: 0.95, at: [0.25, -0.1, -0.45]}
body:
  - {time: 0.2, tilt: 16, crouch: 0.2}
  - {time: 0.48, tilt: 26}
  - {time: 0.62, bend: 24, crouch: 0.9, straddle: 0.15}
  - {time: 0.95, bend: 20, crouch: 0.8, straddle: 0.15}
  - {time: 1.2}
