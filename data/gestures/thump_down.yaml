# It lands like a hero, one fist on the ground.
limbs:
  - limb: hands
    frame: level
    path:
      - {time: 0.1, at: [0.15, -0.15, -0.56]}
      - {time: 0.45, at: [0.15, -0.15, -0.56]}
body:
  - {time: 0.12, bend: 36, crouch: 1}
  - {time: 0.4, bend: 30, crouch: 0.9}
  - {time: 0.65}
