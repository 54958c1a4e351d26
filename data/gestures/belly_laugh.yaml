# All the way to the bank.
limbs:
  - limb: left_hand
    path:
      - {time: 0.3, at: [0.3, -0.1, -0.3]}
      - {time: 1.7, at: [0.3, -0.1, -0.3]}
body:
  - {time: 0.3, bend: -30, nod: -40}
  - {time: 0.5, bend: -18, crouch: 0.3}
  - {time: 0.7, bend: -30, nod: -40}
  - {time: 0.9, bend: -18, crouch: 0.3}
  - {time: 1.4, bend: 34, crouch: 0.4}
  - {time: 2}
