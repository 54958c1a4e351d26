# It rears back, and the whole trunk comes down with the blow.
release: 0.5
limbs:
  - limb: left_hand
    frame: level
    path:
      - {time: 0.2, at: [0.5, 0, 0.15]}
      - {time: 0.35, at: [0.45, 0, 0.1]}
      - {time: 0.55, at: [-0.2, 0.15, -0.4]}
      - {time: 0.7, at: [-0.2, 0.15, -0.4]}
body:
  - {time: 0.2, bend: -18, twist: -22, hips: -14}
  - {time: 0.31, bend: -12, twist: -20, hips: 10}
  - {time: 0.5, bend: 13, twist: 14, hips: 14, crouch: 0.1}
  - {time: 0.66, bend: 38, twist: 16, hips: 8, crouch: 0.35}
  - {time: 0.95}
