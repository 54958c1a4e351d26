# Feels along the walls and the lid of a box.
armed: true
limbs:
  - limb: hands
    lag: 0.2
    path:
      - {time: 0.4, at: [0.4, -0.1, 0.1]}
      - {time: 0.8, at: [0.4, -0.25, -0.1]}
      - {time: 1.2, at: [0.4, -0.1, 0.15]}
      - {time: 1.9, at: [0.1, -0.1, 0.5]}
      - {time: 2.4, at: [0.1, -0.15, 0.4]}
body:
  - {time: 0.5, twist: 30, glance: 30}
  - {time: 1.2, twist: -30, glance: -30}
  - {time: 1.9, crouch: 0.3, nod: -40}
  - {time: 2.5, crouch: 0.35, nod: -40}
  - {time: 2.9}
