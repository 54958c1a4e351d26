# Shrinks behind its cape, and then spreads it.
armed: true
limbs:
  - limb: hands
    path:
      - {time: 0.3, at: [0.25, 0.25, 0.1]}
      - {time: 0.7, at: [0.25, 0.25, 0.1]}
      - {time: 1, at: [0.1, -0.45, 0.38]}
      - {time: 2, at: [0.25, -0.38, 0.4]}
body:
  - {time: 0.5, crouch: 0.2, bend: 25}
  - {time: 0.7, crouch: 0.2, bend: 25}
  - {time: 1, bend: -20, nod: -25}
  - {time: 2, bend: 16, nod: -20}
  - {time: 2.4}
