# Scans the sky for one thrown last week, and ducks.
limbs:
  - limb: left_hand
    path:
      - {time: 0.4, at: [0.2, -0.15, 0.34]}
      - {time: 1.3, at: [0.2, -0.15, 0.34]}
      - {time: 1.55, at: [0, -0.15, 0.45]}
      - {time: 2, at: [0, -0.15, 0.45]}
body:
  - {time: 0.5, twist: 35, nod: -30, bend: -10}
  - {time: 1.3, twist: -35, nod: -30, bend: -10}
  - {time: 1.5, bend: 36, crouch: 0.25, nod: 30}
  - {time: 2, bend: 32, crouch: 0.25, glance: 50}
  - {time: 2.4}
