# One hand on the hip, elbow out.
limbs:
  - limb: left_hand
    path:
      - {time: 0.2, at: [0.02, 0.02, -0.36]}
      - {time: 1, at: [0.02, 0.02, -0.36]}
