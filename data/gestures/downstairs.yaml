# Goes down a flight of stairs that is not there, waving.
armed: true
limbs:
  - limb: right_hand
    path:
      - {time: 0.4, at: [0.1, -0.4, 0.4]}
      - {time: 0.8, at: [0.1, -0.1, 0.55]}
      - {time: 1.2, at: [0.1, -0.4, 0.4]}
      - {time: 1.6, at: [0.1, -0.1, 0.55]}
body:
  - {time: 0.3, crouch: 0.25}
  - {time: 0.6, crouch: 0.25, tilt: 8}
  - {time: 0.7, crouch: 0.6}
  - {time: 1, crouch: 0.6, tilt: -8}
  - {time: 1.1, crouch: 1}
  - {time: 1.7, crouch: 1, nod: -20}
  - {time: 2, bend: -15}
