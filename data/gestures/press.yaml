# The weight goes up twice, in one hand.
armed: true
limbs:
  - limb: right_hand
    path:
      - {time: 0.4, at: [0.25, 0, 0.1], point: [0, 1, 0]}
      - {time: 0.8, at: [0.05, 0.05, 0.6], point: [0, 1, 0]}
      - {time: 1.3, at: [0.25, 0, 0.1], point: [0, 1, 0]}
      - {time: 1.7, at: [0.05, 0.05, 0.6], point: [0, 1, 0]}
      - {time: 2.1, at: [0.05, 0.05, 0.6], point: [0, 1, 0]}
  - limb: left_hand
    path:
      - {time: 0.4, at: [0.02, 0.02, -0.36]}
      - {time: 2.1, at: [0.02, 0.02, -0.36]}
body:
  - {time: 0.4, crouch: 0.6, straddle: 0.15}
  - {time: 0.8, bend: -12, nod: -30, straddle: 0.15}
  - {time: 1.3, crouch: 0.6, straddle: 0.15}
  - {time: 1.7, bend: -12, nod: -30, straddle: 0.15}
  - {time: 2.3}
