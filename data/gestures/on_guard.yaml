# Knees bent, shifting its weight.
loop: true
limbs:
  - limb: left_hand
    path:
      - {time: 0.45, at: [0.32, -0.08, -0.12]}
      - {time: 0.9, at: [0.3, -0.05, -0.2]}
body:
  - {time: 0.45, bend: 6, tilt: 4, crouch: 0.22}
  - {time: 0.9, bend: 8, tilt: -4, crouch: 0.1}
