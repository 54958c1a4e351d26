# An archer holds his post. The nearest enemy is under a roof, and another is in the open.
time_limit: 20
things:
  - {kind: wall, at: [7, 0], size: [0.3, 4, 3]}
  - {kind: box, at: [8.5, 0], size: [4, 4, 0.3], height: 3}
teams:
  - units:
      - {unit: archer, at: [0, 0], order: hold}
  - units:
      - {unit: clubman, at: [8, 0], order: idle}
      - {unit: clubman, at: [8, 16], order: idle}
