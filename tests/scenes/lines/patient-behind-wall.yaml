# A healer's patient is behind a wall.
time_limit: 30
things:
  - {kind: wall, at: [0, 0], size: [0.3, 10, 4]}
teams:
  - units:
      - {unit: healer, at: [-1, 0]}
      - {unit: clubman, at: [1.2, 0], order: idle}
  - units:
      - {unit: clubman, at: [-30, 0], order: idle}
