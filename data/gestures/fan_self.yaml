# It is all rather warm.
limbs:
  - limb: right_hand
    path:
      - {time: 0.3, at: [0.3, 0.05, 0.15]}
      - {time: 0.5, at: [0.25, 0.22, 0.18]}
      - {time: 0.7, at: [0.3, 0, 0.15]}
      - {time: 0.9, at: [0.25, 0.22, 0.18]}
      - {time: 1.1, at: [0.3, 0, 0.15]}
      - {time: 1.3, at: [0.25, 0.22, 0.18]}
      - {time: 1.5, at: [0.3, 0, 0.15]}
body:
  - {time: 0.3, nod: -30, glance: 25, bend: -10}
  - {time: 1.5, nod: -35, glance: 25, bend: -14}
  - {time: 1.9}
