# Hand over hand up a rope, with a bounce to each pull.
armed: true
limbs:
  - limb: hands
    lag: 0.3
    path:
      - {time: 0.2, at: [0.25, 0.1, 0.5]}
      - {time: 0.5, at: [0.3, 0.1, -0.2]}
      - {time: 0.8, at: [0.25, 0.1, 0.5]}
      - {time: 1.1, at: [0.3, 0.1, -0.2]}
      - {time: 1.4, at: [0.25, 0.1, 0.5]}
body:
  - {time: 0.3, crouch: 0.5, tilt: 12}
  - {time: 0.55, nod: -30}
  - {time: 0.8, crouch: 0.5, tilt: -12}
  - {time: 1.05, nod: -30}
  - {time: 1.3, crouch: 0.5, hop: 2}
  - {time: 1.9}
