# From the wrist, to both sides of the crowd.
limbs:
  - limb: right_hand
    path:
      - {time: 0.4, at: [0.2, -0.15, 0.35]}
      - {time: 0.8, at: [0.2, -0.3, 0.3]}
      - {time: 1.2, at: [0.2, -0.1, 0.35]}
      - {time: 1.6, at: [0.2, -0.3, 0.3]}
      - {time: 2, at: [0.2, -0.1, 0.35]}
body:
  - {time: 0.5, twist: -30, nod: -20}
  - {time: 1.1, twist: -30, nod: 10}
  - {time: 1.6, twist: 30, nod: -20}
  - {time: 2.1, twist: 30, nod: 10}
  - {time: 2.5}
