# It has forgotten something.
limbs:
  - limb: left_hand
    path:
      - {time: 0.4, at: [0, -0.1, 0.42]}
      - {time: 0.55, at: [0.08, -0.08, 0.4]}
      - {time: 0.7, at: [-0.03, -0.1, 0.42]}
      - {time: 0.85, at: [0.08, -0.08, 0.4]}
      - {time: 1, at: [-0.03, -0.1, 0.42]}
      - {time: 1.15, at: [0.08, -0.08, 0.4]}
      - {time: 1.3, at: [-0.03, -0.1, 0.42]}
      - {time: 1.6, at: [0.05, 0, 0.35]}
body:
  - {time: 0.4, tilt: 7, nod: 15}
  - {time: 1.4, tilt: 8, nod: 20}
  - {time: 1.8}
