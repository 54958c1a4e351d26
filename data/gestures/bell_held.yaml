# One hand held out, and the other on the hip.
loop: true
limbs:
  - limb: left_hand
    path:
      - {time: 0.5, at: [0.36, 0.12, -0.2]}
      - {time: 1, at: [0.36, 0.12, -0.16]}
  - limb: right_hand
    path:
      - {time: 0.5, at: [0.04, -0.04, -0.34]}
      - {time: 1, at: [0.04, -0.04, -0.34]}
