# Signals the result to shipping.
armed: true
limbs:
  - limb: right_hand
    path:
      - {time: 0.3, at: [0, -0.58, 0], point: [0, -1, 0]}
      - {time: 0.6, at: [0, -0.58, 0], point: [0, -1, 0]}
      - {time: 0.9, at: [0, -0.1, 0.58], point: [0, 0, 1]}
      - {time: 1.2, at: [0, -0.1, 0.58], point: [0, 0, 1]}
      - {time: 1.5, at: [0, -0.42, 0.42], point: [0, -1, 1]}
      - {time: 1.9, at: [0, -0.42, 0.42], point: [0, -1, 1]}
  - limb: left_hand
    path:
      - {time: 0.3, at: [0, 0.1, 0.58]}
      - {time: 0.6, at: [0, 0.1, 0.58]}
      - {time: 0.9, at: [0, 0.45, -0.4]}
      - {time: 1.2, at: [0, 0.45, -0.4]}
      - {time: 1.5, at: [0, 0.42, 0.42]}
      - {time: 1.9, at: [0, 0.42, 0.42]}
body:
  - {time: 0.4, bend: -12, tilt: 8}
  - {time: 1, bend: -12, tilt: -8}
  - {time: 1.6, bend: -16}
  - {time: 2.2}
