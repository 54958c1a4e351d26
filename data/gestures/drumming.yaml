# Each hand beats the drum in turn.
loop: true
limbs:
  - limb: hands
    lag: 0.5
    path:
      - {time: 0.35, at: [0.3, -0.25, 0.2]}
      - {time: 0.5, at: [0.36, 0.02, -0.26]}
      - {time: 1, at: [0.34, -0.1, -0.1]}
