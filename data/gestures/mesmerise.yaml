# The watch goes to and fro, he sways with it, and then he points.
release: 1.1
armed: true
rooted: true
limbs:
  - limb: right_hand
    frame: target
    path:
      - {time: 0.3, at: [0.45, 0.25, 0.3], point: [1, 0, 0.3]}
      - {time: 0.6, at: [0.45, -0.2, 0.3], point: [1, 0, 0.3]}
      - {time: 0.9, at: [0.45, 0.25, 0.3], point: [1, 0, 0.3]}
      - {time: 1.3, at: [0.3, -0.2, 0.3], point: [1, 0, 0.3]}
  - limb: left_hand
    frame: target
    path:
      - {time: 0.4, at: [0.1, 0.35, 0.35]}
      - {time: 0.9, at: [-0.1, 0.2, 0.35]}
      - {time: 1.1, at: [0.6, 0, 0.05]}
      - {time: 1.5, at: [0.6, 0, 0.05]}
body:
  - {time: 0.3, tilt: 16, bend: 12}
  - {time: 0.6, tilt: -16, bend: 12}
  - {time: 0.9, tilt: 16, bend: -10}
  - {time: 1.1, bend: 24, twist: -25, crouch: 0.3}
  - {time: 1.5, bend: 20, twist: -20}
  - {time: 1.7}
