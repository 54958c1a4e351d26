# The weapon is pumped at the sky.
loop: true
armed: true
limbs:
  - limb: right_hand
    path:
      - {time: 0.22, at: [0.1, -0.12, 0.57], point: [0.1, 0, 1]}
      - {time: 0.5, at: [0.2, -0.15, 0.12], point: [0, 0, 1]}
  - limb: left_hand
    path:
      - {time: 0.22, at: [0.02, 0.02, -0.36]}
      - {time: 0.5, at: [0.02, 0.02, -0.36]}
body:
  - {time: 0.22, bend: -18, tilt: 10, nod: -30}
  - {time: 0.5, bend: 4, tilt: 2, crouch: 0.3, nod: -10}
