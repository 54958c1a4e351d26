# Fingers in ears.
armed: true
limbs:
  - limb: hands
    path:
      - {time: 0.2, at: [0.03, 0.02, 0.25]}
      - {time: 1, at: [0.03, 0.02, 0.25]}
