# It was this big. No, this big.
armed: true
limbs:
  - limb: hands
    path:
      - {time: 0.3, at: [0.4, 0.1, -0.1]}
      - {time: 0.6, at: [0.4, 0.1, -0.1]}
      - {time: 0.8, at: [0.4, -0.2, -0.05]}
      - {time: 1.2, at: [0.4, -0.2, -0.05]}
      - {time: 1.5, at: [0, -0.6, 0.1]}
      - {time: 2.1, at: [0, -0.6, 0.15]}
body:
  - {time: 0.4, nod: 20}
  - {time: 1, glance: 30}
  - {time: 1.5, glance: -30, bend: -10}
  - {time: 1.9, bend: -24, nod: -30, crouch: 0.3}
  - {time: 2.4}
