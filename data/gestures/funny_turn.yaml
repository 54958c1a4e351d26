# Clutches its head, shudders, and is thrown wide open.
release: 0.8
armed: true
rooted: true
limbs:
  - limb: hands
    path:
      - {time: 0.15, at: [0.12, 0.05, 0.28]}
      - {time: 0.6, at: [0.12, 0.05, 0.28]}
      - {time: 0.8, at: [0, -0.45, 0.35]}
      - {time: 1.3, at: [0, -0.45, 0.35]}
body:
  - {time: 0.15, bend: 30, crouch: 0.4, twist: 25}
  - {time: 0.3, bend: 36, crouch: 0.5, twist: -25}
  - {time: 0.45, bend: 40, crouch: 0.6, twist: 25}
  - {time: 0.6, bend: 40, crouch: 0.7, twist: -25}
  - {time: 0.8, bend: -30, nod: -45}
  - {time: 1.3, bend: -30, nod: -45}
  - {time: 1.5}
