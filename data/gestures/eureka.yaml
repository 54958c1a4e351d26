# A long think, and a finger in the air.
limbs:
  - limb: left_hand
    path:
      - {time: 0.3, at: [0.2, -0.18, 0.1]}
      - {time: 0.9, at: [0.2, -0.18, 0.1]}
      - {time: 1.1, at: [0.05, 0.1, 0.6]}
      - {time: 1.8, at: [0.05, 0.1, 0.6]}
body:
  - {time: 0.3, nod: 25, bend: 14}
  - {time: 0.9, nod: 25, crouch: 0.5}
  - {time: 1, crouch: 0.5, hop: 2.2}
  - {time: 1.2, bend: -16, nod: -35}
  - {time: 2.1}
