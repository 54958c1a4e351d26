# Over, under, round, and pull; and a thumb is in it.
armed: true
limbs:
  - limb: left_hand
    path:
      - {time: 0.3, at: [0.35, -0.2, -0.1]}
      - {time: 0.6, at: [0.4, -0.3, -0.3]}
      - {time: 0.9, at: [0.3, -0.1, -0.3]}
      - {time: 1.2, at: [0.35, -0.25, -0.1]}
      - {time: 1.55, at: [0.2, 0.45, 0]}
      - {time: 1.8, at: [0.3, 0.2, 0.3]}
      - {time: 1.95, at: [0.3, 0.3, 0]}
      - {time: 2.1, at: [0.3, 0.2, 0.3]}
body:
  - {time: 0.4, nod: 35, bend: 12}
  - {time: 1.4, nod: 35, bend: 16}
  - {time: 1.7, nod: -35, bend: -20}
  - {time: 2.2, tilt: 12}
  - {time: 2.5}
