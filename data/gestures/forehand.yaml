# Wound right round; the hips go first, then the shoulders, then the arm.
release: 0.5
limbs:
  - limb: left_hand
    frame: level
    path:
      - {time: 0.2, at: [0.5, -0.15, 0]}
      - {time: 0.33, at: [0.45, 0, 0]}
      - {time: 0.55, at: [-0.15, 0.4, -0.25]}
      - {time: 0.7, at: [-0.15, 0.4, -0.25]}
body:
  - {time: 0.2, bend: -12, tilt: -6, twist: -48, hips: -26, crouch: 0.1}
  - {time: 0.29, bend: -8, tilt: -6, twist: -46, hips: 12, crouch: 0.15}
  - {time: 0.42, bend: 4, twist: -2, hips: 24, crouch: 0.15}
  - {time: 0.5, bend: 13, tilt: 4, twist: 12, hips: 28, crouch: 0.15}
  - {time: 0.68, bend: 24, tilt: 10, twist: 48, hips: 20, crouch: 0.2}
  - {time: 0.95}
