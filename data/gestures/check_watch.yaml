# Looks at its wrist, at the sky, and at its wrist again.
limbs:
  - limb: left_hand
    path:
      - {time: 0.4, at: [0.32, -0.2, -0.02]}
      - {time: 2.2, at: [0.32, -0.2, -0.02]}
body:
  - {time: 0.4, nod: 35, glance: 15}
  - {time: 0.9, nod: 35, glance: 15}
  - {time: 1.2, nod: -45, bend: -14}
  - {time: 1.6, nod: -45, bend: -14}
  - {time: 1.8, nod: 40, bend: 14}
  - {time: 2.5}
