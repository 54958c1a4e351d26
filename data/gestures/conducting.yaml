# Brings in the applause, one side at a time.
armed: true
limbs:
  - limb: hands
    lag: 0.3
    path:
      - {time: 0.3, at: [0.45, -0.2, -0.1]}
      - {time: 0.6, at: [0.2, -0.35, 0.45]}
      - {time: 0.9, at: [0.45, -0.2, -0.1]}
      - {time: 1.3, at: [0, -0.4, 0.45]}
      - {time: 1.8, at: [0, -0.4, 0.45]}
body:
  - {time: 0.4, twist: 35, bend: -12}
  - {time: 1, twist: -35, bend: -12}
  - {time: 1.6, bend: -25, nod: -35}
  - {time: 2.1}
