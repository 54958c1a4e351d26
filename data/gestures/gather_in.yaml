# Every arm is flung out, and swept home.
release: 0.5
armed: true
limbs:
  - limb: hands
    path:
      - {time: 0.25, at: [0, -0.45, 0.4], point: [0, -0.5, 1]}
      - {time: 0.5, at: [0.6, -0.1, 0.1], point: [1, 0, 0]}
      - {time: 0.85, at: [0.1, -0.1, 0.2], point: [-0.3, 0, 1]}
  - part: feeler_tip_l
    path:
      - {time: 0.25, at: [-0.2, 0.3, 0.3]}
      - {time: 0.5, at: [0.6, 0, 0]}
      - {time: 0.85, at: [0, 0, 0.3]}
  - part: feeler_tip_r
    path:
      - {time: 0.25, at: [-0.2, -0.3, 0.3]}
      - {time: 0.5, at: [0.6, 0, 0]}
      - {time: 0.85, at: [0, 0, 0.3]}
body:
  - {time: 0.3, pitch: -14, nod: -20}
  - {time: 0.5, pitch: 8, nod: 15}
  - {time: 0.85, pitch: -10}
  - {time: 1.1}
