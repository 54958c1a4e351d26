# Arms out, and see-sawing.
loop: true
limbs:
  - limb: hands
    lag: 0.5
    path:
      - {time: 0.5, at: [0, -0.55, 0.15]}
      - {time: 1, at: [0, -0.55, -0.15]}
