# Arms spread and rippling.
loop: true
limbs:
  - limb: hands
    lag: 0.5
    path:
      - {time: 0.8, at: [0.3, -0.45, 0.25]}
      - {time: 1.6, at: [0.35, -0.4, -0.15]}
  - limb: feet
    path:
      - {time: 0.8, at: [-0.22, 0.08, -0.83]}
      - {time: 1.6, at: [-0.08, 0.08, -0.86]}
