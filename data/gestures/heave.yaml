# Sagging under the load, with the other hand come to help, and then all at once.
release: 0.8
limbs:
  - limb: left_hand
    path:
      - {time: 0.15, at: [0, -0.25, 0.52]}
      - {time: 0.6, at: [-0.15, -0.25, 0.5]}
      - {time: 0.85, at: [0.5, -0.1, 0.25]}
      - {time: 1.1, at: [0.45, 0, -0.3]}
body:
  - {time: 0.3, pitch: -6, bend: -22, crouch: 0.7, straddle: 0.1}
  - {time: 0.55, pitch: -8, bend: -30, crouch: 0.6, straddle: 0.1}
  - {time: 0.8, bend: 22}
  - {time: 1.1, pitch: 10, bend: 44, crouch: 0.4}
  - {time: 1.5}
