# The fist is held high, and the head ducked under the chain.
loop: true
armed: true
limbs:
  - limb: right_hand
    frame: level
    path:
      - {time: 0.3, at: [0.12, -0.15, 0.52], point: [0, 0, 1]}
      - {time: 0.6, at: [0.08, -0.18, 0.48], point: [0, 0, 1]}
body:
  - {time: 0.3, tilt: 12, bend: 4, crouch: 0.2}
  - {time: 0.6, tilt: 5, bend: -2, crouch: 0.15}
