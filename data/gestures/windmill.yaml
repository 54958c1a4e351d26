# The arms are thrown out, and circle.
loop: true
armed: true
limbs:
  - limb: hands
    lag: 0.2
    path:
      - {time: 0.14, at: [0.3, -0.45, 0.1]}
      - {time: 0.28, at: [0, -0.42, 0.4]}
      - {time: 0.42, at: [-0.25, -0.48, 0.1]}
      - {time: 0.56, at: [0, -0.52, -0.15]}
