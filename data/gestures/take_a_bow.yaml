# A flourish, and a deep bow.
armed: true
limbs:
  - limb: right_hand
    path:
      - {time: 0.4, at: [0.05, -0.35, 0.45], point: [0, -0.4, 1]}
      - {time: 0.9, at: [-0.15, -0.55, 0], point: [-0.3, -1, 0.2]}
      - {time: 1.7, at: [-0.15, -0.55, 0], point: [-0.3, -1, 0.2]}
  - limb: left_hand
    path:
      - {time: 0.4, at: [0.1, 0.45, 0.3]}
      - {time: 0.9, at: [0.22, -0.25, -0.25]}
      - {time: 1.7, at: [0.22, -0.25, -0.25]}
body:
  - {time: 0.4, bend: -16, nod: -25}
  - {time: 0.9, pitch: 18, bend: 42, nod: 25, crouch: 0.25, split: 0.2}
  - {time: 1.6, pitch: 18, bend: 42, nod: 25, crouch: 0.25, split: 0.2}
  - {time: 2.1}
