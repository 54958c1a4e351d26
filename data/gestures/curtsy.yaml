# A pirouette and a dip, with the head kept level.
armed: true
limbs:
  - limb: hands
    path:
      - {time: 0.3, at: [0.05, 0, 0.55]}
      - {time: 1.1, at: [0.05, 0, 0.55]}
      - {time: 1.6, at: [0, -0.5, -0.25]}
      - {time: 2, at: [0, -0.5, -0.25]}
body:
  - {time: 0.2, twist: -20}
  - {time: 1.1, turn: 360}
  - {time: 1.6, turn: 360, crouch: 0.8, split: 0.2}
  - {time: 2.2, turn: 360}
