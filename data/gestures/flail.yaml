# Arms and legs all going at once.
loop: true
armed: true
limbs:
  - limb: hands
    lag: 0.2
    path:
      - {time: 0.12, at: [0.35, -0.25, 0.35]}
      - {time: 0.24, at: [-0.05, -0.3, 0.5]}
      - {time: 0.36, at: [-0.15, -0.55, 0]}
      - {time: 0.48, at: [0.3, -0.4, -0.2]}
  - limb: feet
    lag: 0.2
    path:
      - {time: 0.2, at: [0.42, -0.18, -0.42]}
      - {time: 0.4, at: [-0.25, -0.25, -0.72]}
