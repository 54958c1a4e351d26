# Wrapped across the chest, and flung open.
release: 0.5
limbs:
  - limb: left_hand
    frame: level
    path:
      - {time: 0.2, at: [-0.15, 0.2, -0.4]}
      - {time: 0.35, at: [-0.15, 0.2, -0.4]}
      - {time: 0.55, at: [0.05, 0.55, 0.1]}
      - {time: 0.7, at: [0, 0.55, 0.1]}
body:
  - {time: 0.2, bend: 4, tilt: 6, twist: 52, hips: 26, crouch: 0.15}
  - {time: 0.29, bend: 4, tilt: 6, twist: 50, hips: -10, crouch: 0.15}
  - {time: 0.41, bend: 10, twist: -4, hips: -20, crouch: 0.1}
  - {time: 0.5, bend: 16, tilt: -6, twist: -14, hips: -24, crouch: 0.1}
  - {time: 0.68, bend: 6, tilt: -10, twist: -34, hips: -20}
  - {time: 0.95}
