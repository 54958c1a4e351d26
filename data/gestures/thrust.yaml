# Coiled back, and driven from the hips.
release: 0.42
limbs:
  - limb: left_hand
    frame: level
    path:
      - {time: 0.18, at: [0.45, -0.05, -0.05]}
      - {time: 0.3, at: [0.45, -0.05, -0.05]}
      - {time: 0.45, at: [-0.3, 0.15, -0.3]}
      - {time: 0.6, at: [-0.3, 0.15, -0.3]}
body:
  - {time: 0.16, bend: -6, twist: -30, hips: -22}
  - {time: 0.27, bend: -6, twist: -30, hips: 14}
  - {time: 0.39, bend: 11, twist: 22, hips: 22}
  - {time: 0.62, bend: 20, twist: 24, hips: 16, crouch: 0.15}
  - {time: 0.85}
