# A squeeze of the nose, twice, and a start each time.
limbs:
  - limb: left_hand
    path:
      - {time: 0.4, at: [0.27, -0.2, 0.22]}
      - {time: 0.7, at: [0.36, -0.2, 0.22]}
      - {time: 1, at: [0.27, -0.2, 0.22]}
      - {time: 1.3, at: [0.4, -0.15, 0.22]}
body:
  - {time: 0.5, nod: 10}
  - {time: 0.7, bend: -18, nod: -25}
  - {time: 1, nod: 10}
  - {time: 1.2, bend: -24, nod: -30}
  - {time: 1.7}
