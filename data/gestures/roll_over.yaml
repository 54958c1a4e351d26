# An arm and a knee are thrown across the body.
armed: true
limbs:
  - limb: left_hand
    path:
      - {time: 0.15, at: [0.45, -0.35, 0.1]}
      - {time: 0.9, at: [0.45, -0.3, 0.1]}
  - limb: right_hand
    path:
      - {time: 0.15, at: [0.1, 0.05, 0.55]}
      - {time: 0.9, at: [0.2, 0, 0.45]}
  - limb: left_foot
    strength: 0.2
    path:
      - {time: 0.2, at: [0.3, -0.15, -0.55]}
      - {time: 0.9, at: [0.1, -0.05, -0.75]}
