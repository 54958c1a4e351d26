# A paw goes like mad behind one ear.
armed: true
limbs:
  - limb: left_hand
    path:
      - {time: 0.3, at: [0.05, 0, 0.32]}
      - {time: 0.42, at: [0.15, 0.05, 0.15]}
      - {time: 0.54, at: [0.05, 0, 0.32]}
      - {time: 0.66, at: [0.15, 0.05, 0.15]}
      - {time: 0.78, at: [0.05, 0, 0.32]}
      - {time: 0.9, at: [0.15, 0.05, 0.15]}
      - {time: 1.1, at: [0.05, 0, 0.32]}
body:
  - {time: 0.3, tilt: 22, crouch: 0.2, glance: -25}
  - {time: 1.1, tilt: 26, crouch: 0.2, glance: -25, nod: -20}
  - {time: 1.5}
