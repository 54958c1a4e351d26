# One hand out in front, stirring the air.
loop: true
limbs:
  - limb: left_hand
    path:
      - {time: 0.25, at: [0.5, 0.1, 0.1]}
      - {time: 0.5, at: [0.45, 0, 0.22]}
      - {time: 0.75, at: [0.4, -0.1, 0.1]}
      - {time: 1, at: [0.5, 0, 0]}
