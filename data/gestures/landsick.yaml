# The ground will not keep moving, and it turns his stomach.
limbs:
  - limb: left_hand
    path:
      - {time: 0.6, at: [0.2, -0.2, -0.3]}
      - {time: 1.4, at: [0.2, -0.2, -0.3]}
      - {time: 1.7, at: [0.22, -0.2, 0.15]}
      - {time: 2.5, at: [0.22, -0.2, 0.15]}
body:
  - {time: 0.5, tilt: 20}
  - {time: 1.1, tilt: -20}
  - {time: 1.6, tilt: 10, bend: -12}
  - {time: 1.9, bend: 42, nod: 30, crouch: 0.1}
  - {time: 2.5, bend: 42, nod: 30, crouch: 0.1}
  - {time: 3}
