# Both palms flat on the wall, and a heave.
release: 0.15
armed: true
limbs:
  - limb: left_hand
    frame: level
    path:
      - {time: 0.1, at: [0.25, -0.1, -0.1]}
      - {time: 0.25, at: [0.58, -0.1, 0]}
      - {time: 0.45, at: [0.55, -0.1, 0]}
body:
  - {time: 0.1, bend: -10, crouch: 0.2}
  - {time: 0.25, bend: 24, split: 0.2, crouch: 0.3}
  - {time: 0.55}
