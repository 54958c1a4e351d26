# A good lunch, remembered.
limbs:
  - limb: left_hand
    path:
      - {time: 0.4, at: [0.4, -0.1, -0.2]}
      - {time: 0.6, at: [0.3, -0.12, -0.3]}
      - {time: 0.8, at: [0.42, -0.1, -0.18]}
      - {time: 1, at: [0.3, -0.12, -0.3]}
      - {time: 1.2, at: [0.42, -0.1, -0.18]}
      - {time: 1.5, at: [0.3, -0.12, -0.3]}
body:
  - {time: 0.4, bend: -18, nod: 25}
  - {time: 1.5, bend: -22, nod: -20}
  - {time: 1.9}
