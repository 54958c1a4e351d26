# A plate starts to go, and she gets under it just in time.
limbs:
  - limb: left_hand
    path:
      - {time: 0.5, at: [0, 0.55, 0.1]}
      - {time: 1.1, at: [0, 0.3, 0.5]}
      - {time: 1.5, at: [0.1, 0.55, 0]}
      - {time: 2, at: [0.2, -0.2, -0.1]}
body:
  - {time: 0.3, nod: -40}
  - {time: 0.7, tilt: 26, nod: -40, crouch: 0.3}
  - {time: 1.1, tilt: -28, nod: -40, crouch: 0.25}
  - {time: 1.5, bend: -24, nod: -40, crouch: 0.25}
  - {time: 2, nod: 20}
  - {time: 2.3}
