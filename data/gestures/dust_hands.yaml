# That is that. Next!
limbs:
  - limb: hands
    lag: 0.2
    path:
      - {time: 0.3, at: [0.35, 0.15, -0.05]}
      - {time: 0.5, at: [0.35, 0.15, -0.3]}
      - {time: 0.7, at: [0.35, 0.15, -0.05]}
      - {time: 0.9, at: [0.35, 0.15, -0.3]}
      - {time: 1.3, at: [0.02, -0.02, -0.36]}
      - {time: 2, at: [0.02, -0.02, -0.36]}
body:
  - {time: 0.3, nod: 20}
  - {time: 1, nod: 20}
  - {time: 1.4, bend: -14, nod: -20, straddle: 0.1}
  - {time: 2.3}
