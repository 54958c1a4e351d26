# A jump to each side, arms flung wide.
armed: true
limbs:
  - limb: hands
    path:
      - {time: 0.25, at: [0.1, -0.1, -0.4]}
      - {time: 0.55, at: [0, -0.55, 0.25]}
      - {time: 1, at: [0.1, -0.1, -0.4]}
      - {time: 1.35, at: [0, -0.55, 0.25]}
body:
  - {time: 0.2, crouch: 0.6}
  - {time: 0.3, crouch: 0.6, hop: 2.2}
  - {time: 0.55, tilt: 25}
  - {time: 0.95, crouch: 0.6}
  - {time: 1.1, crouch: 0.6, hop: 2.2}
  - {time: 1.35, tilt: -25}
  - {time: 1.8}
