# Left, right, left, right, and a roar.
armed: true
limbs:
  - limb: hands
    lag: 0.15
    path:
      - {time: 0.15, at: [0.3, -0.3, 0.05]}
      - {time: 0.3, at: [0.2, 0.12, -0.1]}
      - {time: 0.45, at: [0.3, -0.3, 0.05]}
      - {time: 0.6, at: [0.2, 0.12, -0.1]}
      - {time: 0.75, at: [0.3, -0.3, 0.05]}
      - {time: 0.9, at: [0.2, 0.12, -0.1]}
      - {time: 1.2, at: [0, -0.38, 0.45]}
      - {time: 1.8, at: [0, -0.38, 0.45]}
body:
  - {time: 0.3, bend: -14, crouch: 0.2}
  - {time: 0.95, bend: -12, crouch: 0.4}
  - {time: 1.25, bend: -30, nod: -45}
  - {time: 1.9, bend: -28, nod: -45}
  - {time: 2.2}
