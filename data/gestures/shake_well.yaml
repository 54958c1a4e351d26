# Before use.
armed: true
limbs:
  - limb: right_hand
    path:
      - {time: 0.2, at: [-0.15, 0, 0.2]}
      - {time: 0.5, at: [0.3, -0.1, 0.25]}
      - {time: 0.65, at: [0.3, -0.1, -0.1]}
      - {time: 0.8, at: [0.3, -0.1, 0.25]}
      - {time: 0.95, at: [0.3, -0.1, -0.1]}
      - {time: 1.1, at: [0.3, -0.1, 0.25]}
body:
  - {time: 0.2, twist: -25}
  - {time: 0.5, glance: -30, crouch: 0.1}
  - {time: 0.8, glance: -30, crouch: 0.25}
  - {time: 1.3}
