# The muzzle is lowered, the thing is wound up by hand, and it is raised again.
armed: true
limbs:
  - limb: right_hand
    frame: level
    path:
      - {time: 0.3, at: [0.22, 0.15, -0.35], point: [0.6, 0, -0.8]}
      - {time: 1.7, at: [0.22, 0.15, -0.35], point: [0.6, 0, -0.8]}
  - limb: left_hand
    frame: level
    path:
      - {time: 0.35, at: [0.3, -0.15, -0.4]}
      - {time: 0.6, at: [0.15, -0.05, -0.1]}
      - {time: 0.85, at: [0.3, -0.15, -0.4]}
      - {time: 1.1, at: [0.15, -0.05, -0.1]}
      - {time: 1.35, at: [0.3, -0.15, -0.4]}
      - {time: 1.6, at: [0.15, -0.05, -0.1]}
body:
  - {time: 0.35, bend: 34, crouch: 0.4, nod: 25}
  - {time: 0.6, bend: 18, crouch: 0.2, nod: 25}
  - {time: 0.85, bend: 34, crouch: 0.4, nod: 25}
  - {time: 1.1, bend: 18, crouch: 0.2, nod: 25}
  - {time: 1.35, bend: 34, crouch: 0.4, nod: 25}
  - {time: 1.6, bend: 14, nod: 20}
  - {time: 2}
