# Round the side to the basket, and up with a wobble.
armed: true
limbs:
  - limb: right_hand
    path:
      - {time: 0.3, at: [-0.15, -0.45, -0.2]}
      - {time: 0.7, at: [-0.4, -0.25, -0.1]}
      - {time: 1.1, at: [-0.25, -0.45, -0.05]}
      - {time: 1.5, at: [0, -0.55, 0.1]}
      - {time: 1.9, at: [0.05, -0.35, 0.42]}
body:
  - {time: 0.4, twist: -40, tilt: -12, glance: -60}
  - {time: 1.1, twist: -36, tilt: -16, glance: -50, crouch: 0.3}
  - {time: 1.5, tilt: 18, crouch: 0.7}
  - {time: 1.9, tilt: 6, crouch: 0.2}
