# The driver rocks back, and falls on the horn.
release: 0.3
limbs:
  - part: driver
    path:
      - {time: 0.2, at: [-0.3, 0, 0.3]}
      - {time: 0.35, at: [0.4, 0, 0.2]}
      - {time: 0.55, at: [0, 0, 0.35]}
body:
  - {time: 0.2, nod: -35}
  - {time: 0.35, nod: 35}
  - {time: 0.6}
