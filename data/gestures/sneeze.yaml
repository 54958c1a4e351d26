# Ah, ah, and the whole cap goes.
release: 0.58
armed: true
limbs:
  - limb: hands
    path:
      - {time: 0.2, at: [0.1, -0.35, 0.1]}
      - {time: 0.5, at: [0.05, -0.35, 0.3]}
      - {time: 0.62, at: [-0.35, -0.25, -0.35]}
      - {time: 0.9, at: [-0.3, -0.25, -0.35]}
body:
  - {time: 0.2, bend: -14, nod: -25}
  - {time: 0.3, bend: -8, nod: -10}
  - {time: 0.5, pitch: -8, bend: -32, nod: -45}
  - {time: 0.62, pitch: 12, bend: 46, nod: 40, crouch: 0.4}
  - {time: 0.85, bend: 30, nod: 25, crouch: 0.3}
  - {time: 1.1}
