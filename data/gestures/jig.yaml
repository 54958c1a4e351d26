# Knees up in turn, elbows going.
loop: true
armed: true
limbs:
  - limb: right_foot
    frame: level
    path:
      - {time: 0.2, at: [0.35, -0.2, -0.45]}
      - {time: 0.38, at: [0.05, -0.05, -0.8]}
      - {time: 0.4, at: [0, 0, -0.84]}
  - limb: hands
    lag: 0.2
    path:
      - {time: 0.2, at: [0.15, -0.3, 0.45]}
      - {time: 0.4, at: [0.2, -0.25, -0.1]}
body:
  - {time: 0.2, tilt: 16, bend: -8, twist: -15}
  - {time: 0.4, tilt: -10, twist: 15, crouch: 0.3}
