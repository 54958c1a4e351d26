# A hand goes round behind for the next one.
armed: true
limbs:
  - limb: right_hand
    path:
      - {time: 0.3, at: [-0.25, 0.05, 0.2]}
      - {time: 0.5, at: [-0.28, 0.1, 0.05]}
      - {time: 0.7, at: [-0.22, 0.05, 0.22]}
      - {time: 0.95, at: [0.1, -0.1, 0.35]}
body:
  - {time: 0.35, twist: -28, tilt: 8, glance: -50}
  - {time: 0.7, twist: -24, tilt: 10, glance: -45}
  - {time: 1}
