# Gets it all down.
armed: true
limbs:
  - limb: right_hand
    path:
      - {time: 0.3, at: [0.32, 0.15, -0.3], point: [0.6, 0, 1]}
      - {time: 1.6, at: [0.32, 0.15, -0.3], point: [0.6, 0, 1]}
  - limb: left_hand
    path:
      - {time: 0.3, at: [0.35, -0.15, -0.1]}
      - {time: 0.5, at: [0.35, -0.3, -0.12]}
      - {time: 0.7, at: [0.35, -0.15, -0.15]}
      - {time: 0.9, at: [0.35, -0.3, -0.17]}
      - {time: 1.1, at: [0.35, -0.15, -0.2]}
      - {time: 1.4, at: [0.35, -0.3, -0.2]}
body:
  - {time: 0.3, nod: 30}
  - {time: 0.8, nod: -10}
  - {time: 1.1, nod: 30}
  - {time: 1.8}
