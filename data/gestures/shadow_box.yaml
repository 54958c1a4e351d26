# One, two, at nobody.
armed: true
limbs:
  - limb: hands
    lag: 0.3
    path:
      - {time: 0.2, at: [0.25, 0.1, 0.05]}
      - {time: 0.35, at: [0.58, 0.15, 0.05]}
      - {time: 0.5, at: [0.25, 0.1, 0.05]}
      - {time: 0.8, at: [0.25, 0.1, 0.05]}
      - {time: 0.95, at: [0.58, 0.15, 0.05]}
      - {time: 1.1, at: [0.25, 0.1, 0.05]}
body:
  - {time: 0.35, twist: 20}
  - {time: 0.65, twist: -20}
  - {time: 0.95, twist: 20}
  - {time: 1.25, twist: -20}
  - {time: 1.6}
