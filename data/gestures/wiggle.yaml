# A victory dance that the losers should not have to see.
loop: true
armed: true
limbs:
  - limb: hands
    lag: 0.25
    path:
      - {time: 0.25, at: [0.1, -0.42, 0.38]}
      - {time: 0.5, at: [0.1, 0.12, 0.55]}
body:
  - {time: 0.25, bend: 14, tilt: -18, hips: 35, twist: -15, crouch: 0.5}
  - {time: 0.5, bend: 14, tilt: 18, hips: -35, twist: 15, crouch: 0.5}
