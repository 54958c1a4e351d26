# Holds the light to the floor, and is disappointed.
armed: true
limbs:
  - limb: right_hand
    path:
      - {time: 0.5, at: [0.45, -0.1, -0.25], point: [0.2, 0, 1]}
      - {time: 1.5, at: [0.45, 0.1, -0.25], point: [0.2, 0, 1]}
      - {time: 1.9, at: [0.3, -0.1, -0.1], point: [0, 0, 1]}
body:
  - {time: 0.5, bend: 36, nod: 30, twist: -18}
  - {time: 1.4, bend: 36, nod: 30, twist: 18}
  - {time: 1.8, nod: -20, glance: 30}
  - {time: 2.05, nod: -20, glance: -30}
  - {time: 2.3, nod: -20, glance: 30}
  - {time: 2.6}
