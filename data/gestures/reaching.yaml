# Both arms straight out, wavering.
loop: true
armed: true
limbs:
  - limb: hands
    lag: 0.5
    frame: level
    path:
      - {time: 0.5, at: [0.58, 0, 0.1]}
      - {time: 1, at: [0.58, 0, -0.08]}
