# Jumping, with both arms up.
loop: true
armed: true
limbs:
  - limb: hands
    path:
      - {time: 0.25, at: [0.15, -0.2, 0.1]}
      - {time: 0.45, at: [0.02, -0.22, 0.56], point: [0, -0.2, 1]}
      - {time: 0.8, at: [0.02, -0.25, 0.55], point: [0, -0.2, 1]}
      - {time: 1, at: [0.1, -0.2, 0.3]}
body:
  - {time: 0.1, bend: 10, crouch: 0.6}
  - {time: 0.3, bend: 10, crouch: 0.6, hop: 2.6}
  - {time: 0.45, bend: -8, nod: -30}
  - {time: 0.8, nod: -20}
  - {time: 1, crouch: 0.3}
