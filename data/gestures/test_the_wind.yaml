# Licks a finger, holds it up, and does not like it.
limbs:
  - limb: left_hand
    path:
      - {time: 0.4, at: [0.22, -0.2, 0.15]}
      - {time: 0.9, at: [0.1, 0.1, 0.58]}
      - {time: 1.7, at: [0.1, 0.1, 0.58]}
body:
  - {time: 0.4, nod: 10}
  - {time: 1, nod: -35, glance: 20}
  - {time: 1.7, nod: -35, glance: 20}
  - {time: 2, glance: -30, nod: 15}
  - {time: 2.3, glance: 30, nod: 15}
  - {time: 2.6}
