# Twice round the head, and away.
release: 0.8
armed: true
limbs:
  - limb: left_hand
    frame: level
    path:
      - {time: 0.12, at: [0.2, 0.1, 0.5]}
      - {time: 0.24, at: [0, 0.3, 0.5]}
      - {time: 0.36, at: [-0.2, 0.1, 0.5]}
      - {time: 0.48, at: [0.2, 0.1, 0.5]}
      - {time: 0.64, at: [-0.2, 0.2, 0.45]}
      - {time: 0.82, at: [0.6, 0, 0.1]}
      - {time: 1.15, at: [0.05, 0, -0.3]}
body:
  - {time: 0.2, bend: -10, tilt: -8}
  - {time: 0.65, bend: -16, twist: 30}
  - {time: 0.85, bend: 20, twist: -25}
  - {time: 1.15, bend: -20, crouch: 0.3}
  - {time: 1.35}
