# Admires one arm.
armed: true
limbs:
  - limb: left_hand
    path:
      - {time: 0.4, at: [0, 0.55, 0.05]}
      - {time: 0.8, at: [0, 0.28, 0.3]}
      - {time: 1.2, at: [0, 0.5, 0.1]}
      - {time: 1.6, at: [0, 0.25, 0.3]}
      - {time: 2, at: [0, 0.25, 0.3]}
body:
  - {time: 0.6, glance: 55, tilt: -10, twist: 15}
  - {time: 1.2, glance: 55, tilt: -14, crouch: 0.3, nod: 15}
  - {time: 1.9, glance: 55, tilt: -10}
  - {time: 2.3}
