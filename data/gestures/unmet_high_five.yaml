# Offers it to the left, and to the right, and takes it himself.
limbs:
  - limb: left_hand
    path:
      - {time: 0.3, at: [0.25, 0.2, 0.48]}
      - {time: 1.6, at: [0.25, 0.1, 0.48]}
      - {time: 2, at: [0.25, -0.3, 0]}
body:
  - {time: 0.4, twist: 45, glance: 25}
  - {time: 0.9, twist: 45, glance: 25}
  - {time: 1.3, twist: -45, glance: -25}
  - {time: 1.7, twist: -45, glance: -25}
  - {time: 2.1, nod: 35, bend: 16}
  - {time: 2.6}
