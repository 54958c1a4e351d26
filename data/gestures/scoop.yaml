# Down to the ground for a handful, and a pat to shape it.
armed: true
limbs:
  - limb: right_hand
    frame: level
    path:
      - {time: 0.25, at: [0.2, 0.05, -0.55]}
      - {time: 0.45, at: [0.1, 0.1, -0.58]}
      - {time: 0.7, at: [0.32, 0.18, -0.2]}
      - {time: 0.95, at: [0.32, 0.18, -0.18]}
  - limb: left_hand
    frame: level
    path:
      - {time: 0.6, at: [0.3, -0.15, 0.05]}
      - {time: 0.72, at: [0.32, -0.18, -0.1]}
      - {time: 0.84, at: [0.3, -0.15, 0.08]}
      - {time: 0.95, at: [0.32, -0.18, -0.1]}
body:
  - {time: 0.25, pitch: 18, bend: 42, crouch: 0.9}
  - {time: 0.45, pitch: 18, bend: 42, crouch: 0.9}
  - {time: 0.7, bend: 8, nod: 30}
  - {time: 1}
