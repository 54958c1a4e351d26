# The fist circles overhead, and the body with it.
loop: true
armed: true
limbs:
  - limb: right_hand
    frame: level
    path:
      - {time: 0.15, at: [0.2, -0.15, 0.48], point: [0.2, 0, 1]}
      - {time: 0.3, at: [0.12, -0.08, 0.5], point: [0, 0.2, 1]}
      - {time: 0.45, at: [0.05, -0.15, 0.48], point: [-0.2, 0, 1]}
      - {time: 0.6, at: [0.12, -0.24, 0.48], point: [0, -0.2, 1]}
body:
  - {time: 0.3, tilt: 12, bend: 4, crouch: 0.2}
  - {time: 0.6, tilt: 5, bend: -2, crouch: 0.15}
