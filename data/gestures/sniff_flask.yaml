# One sniff, and the knees go.
armed: true
limbs:
  - limb: right_hand
    path:
      - {time: 0.4, at: [0.28, 0.15, 0.02]}
      - {time: 0.9, at: [0.28, 0.15, 0.05]}
      - {time: 1.1, at: [0.5, -0.3, 0.1]}
      - {time: 2, at: [0.45, -0.35, 0]}
body:
  - {time: 0.5, nod: 25, bend: 10}
  - {time: 0.9, nod: 25, bend: 10}
  - {time: 1.1, bend: -28, nod: -40}
  - {time: 1.5, tilt: 22, crouch: 0.15}
  - {time: 1.9, tilt: -22, crouch: 0.15}
  - {time: 2.4}
