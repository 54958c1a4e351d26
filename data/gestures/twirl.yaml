# Round and round, arms out.
armed: true
limbs:
  - limb: hands
    path:
      - {time: 0.3, at: [0, -0.55, 0.2], point: [0, -1, 0.5]}
      - {time: 2, at: [0, -0.55, 0.25], point: [0, -1, 0.5]}
body:
  - {time: 0.2, crouch: 0.3, twist: -25}
  - {time: 1.1, turn: 360, bend: -10, nod: -25}
  - {time: 2, turn: 720, bend: -10, nod: -25}
