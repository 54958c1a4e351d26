# Strikes its own head, and rings.
release: 0.4
limbs:
  - limb: left_hand
    path:
      - {time: 0.25, at: [0, 0.5, 0.35]}
      - {time: 0.4, at: [0, -0.02, 0.3]}
      - {time: 0.7, at: [0, 0.4, 0.3]}
body:
  - {time: 0.25, tilt: 12}
  - {time: 0.42, tilt: -22}
  - {time: 0.56, tilt: 18}
  - {time: 0.7, tilt: -14}
  - {time: 0.84, tilt: 8}
  - {time: 1}
