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
  - {time: 0.1, bend: 14, crouch: 0.9}
  - {time: 0.32, bend: 14, crouch: 0.9}
  - {time: 0.34, bend: 8, hop: 3}
  - {time: 0.46, bend: -12, nod: -30, hop: 3}
  - {time: 0.48, bend: -12, nod: -30}
  - {time: 0.85, crouch: 0.3}
