# Consults his wrist, the horizon, and his wrist again.
armed: true
limbs:
  - limb: left_hand
    path:
      - {time: 0.4, at: [0.32, -0.15, 0]}
      - {time: 0.8, at: [0.32, -0.15, 0]}
      - {time: 1.1, at: [0.2, -0.15, 0.34]}
      - {time: 1.7, at: [0.2, -0.15, 0.34]}
      - {time: 2.1, at: [0.32, -0.15, 0]}
      - {time: 2.5, at: [0.32, -0.15, 0]}
body:
  - {time: 0.5, nod: 35, glance: 15}
  - {time: 1.1, nod: -20, bend: 14, twist: 25}
  - {time: 1.7, nod: -20, bend: 14, twist: -25}
  - {time: 2.2, nod: 35, glance: 15}
  - {time: 2.7}
