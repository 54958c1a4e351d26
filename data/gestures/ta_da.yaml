# Down on one knee, near enough, with both hands fluttering.
armed: true
limbs:
  - limb: hands
    path:
      - {time: 0.3, at: [0.25, 0.15, -0.2]}
      - {time: 0.6, at: [0.1, -0.55, 0.2]}
      - {time: 0.85, at: [0.1, -0.45, 0.38]}
      - {time: 1.1, at: [0.1, -0.55, 0.15]}
      - {time: 1.35, at: [0.1, -0.45, 0.38]}
      - {time: 1.6, at: [0.1, -0.55, 0.2]}
body:
  - {time: 0.3, bend: 20, crouch: 0.3}
  - {time: 0.6, bend: -20, crouch: 0.7, split: 0.3, nod: -25}
  - {time: 1.1, bend: -20, tilt: 12, crouch: 0.7, split: 0.3}
  - {time: 1.6, bend: -20, tilt: -12, crouch: 0.7, split: 0.3}
  - {time: 2}
