# A free hand paddles in the air.
loop: true
limbs:
  - limb: left_hand
    path:
      - {time: 0.5, at: [0.2, 0.35, 0.35]}
      - {time: 1, at: [0.35, 0.25, 0.1]}
