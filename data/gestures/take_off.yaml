# A crouch, and two hopeful flaps.
release: 0.35
armed: true
limbs:
  - limb: hands
    path:
      - {time: 0.15, at: [0, -0.45, 0.35]}
      - {time: 0.3, at: [0, -0.35, -0.45]}
      - {time: 0.45, at: [0, -0.45, 0.4]}
      - {time: 0.65, at: [0, -0.35, -0.45]}
      - {time: 0.85, at: [0, -0.5, 0.3]}
body:
  - {time: 0.28, bend: 10, crouch: 0.2}
  - {time: 0.45, bend: -12, nod: -30}
  - {time: 0.9}
