# Hands together in front of the chest.
limbs:
  - limb: hands
    path:
      - {time: 0.2, at: [0.3, 0.2, -0.12]}
      - {time: 1, at: [0.3, 0.2, -0.12]}
