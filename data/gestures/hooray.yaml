# Jumping, with both arms up.
loop: true
armed: true
limbs:
  - limb: hands
    path:
      - {time: 0.25, at: [0.15, -0.2, 0.1]}
      - {time: 0.45, at: [0.02, -0.22, 0.56], point: [0, -0.2, 1]}
      - {time: 0.75, at: [0.02, -0.25, 0.55], point: [0, -0.2, 1]}
      - {time: 0.85, at: [0.1, -0.2, 0.3]}
body:
  - {time: 0.25, bend: 14, crouch: 0.75}
  - {time: 0.3, bend: 8, crouch: 0.6, hop: 2.4}
  - {time: 0.42, bend: -12, nod: -30, hop: 2.4}
  - {time: 0.46, bend: -12, nod: -30}
  - {time: 0.85, crouch: 0.2}
