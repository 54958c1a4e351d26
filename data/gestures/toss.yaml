# The free hand points the way, and the trunk whips through.
release: 0.42
limbs:
  - limb: left_hand
    frame: level
    path:
      - {time: 0.15, at: [0.58, 0, 0.12]}
      - {time: 0.3, at: [0.58, 0, 0.12]}
      - {time: 0.5, at: [-0.2, 0.1, -0.4]}
      - {time: 0.65, at: [-0.2, 0.1, -0.4]}
body:
  - {time: 0.18, bend: -24, tilt: -6, twist: -48, hips: -24}
  - {time: 0.27, bend: -20, twist: -44, hips: 14}
  - {time: 0.42, bend: 20, twist: 24, hips: 24, crouch: 0.1}
  - {time: 0.6, bend: 36, twist: 40, hips: 16, crouch: 0.3}
  - {time: 0.9}
