# Over the shoulder to the quiver, and back to the string.
armed: true
limbs:
  - limb: left_hand
    path:
      - {time: 0.1, at: [0.05, 0.15, 0.3]}
      - {time: 0.35, at: [-0.2, -0.1, 0.3]}
      - {time: 0.55, at: [-0.2, -0.1, 0.18]}
      - {time: 0.75, at: [-0.05, -0.05, 0.52]}
      - {time: 1, at: [0.35, -0.25, 0]}
body:
  - {time: 0.4, twist: 20, tilt: -8, glance: 35}
  - {time: 0.7, twist: 12, glance: 15}
  - {time: 1}
