# A wave goes round its arms.
armed: true
limbs:
  - limb: hands
    lag: 0.4
    path:
      - {time: 0.4, at: [0.1, -0.3, 0.5], point: [0, 0.4, 1]}
      - {time: 0.9, at: [0.2, -0.55, 0], point: [0, -1, 0.2]}
      - {time: 1.4, at: [0.1, -0.3, 0.5], point: [0, 0.4, 1]}
      - {time: 1.9, at: [0.2, -0.55, 0], point: [0, -1, 0.2]}
  - part: feeler_tip_l
    path:
      - {time: 0.5, at: [0, 0.4, -0.3]}
      - {time: 1, at: [0, -0.2, 0.4]}
      - {time: 1.5, at: [0, 0.4, -0.3]}
      - {time: 2, at: [0, 0, 0.3]}
  - part: feeler_tip_r
    path:
      - {time: 0.5, at: [0, 0.2, 0.4]}
      - {time: 1, at: [0, -0.4, -0.3]}
      - {time: 1.5, at: [0, 0.2, 0.4]}
      - {time: 2, at: [0, -0.3, 0]}
body:
  - {time: 0.5, hips: 15, tilt: 8}
  - {time: 1.1, hips: -15, tilt: -8, crouch: 0.2}
  - {time: 1.7, hips: 15, tilt: 8}
  - {time: 2.3}
