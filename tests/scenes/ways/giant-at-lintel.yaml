# A gateway is wide enough for a giant, and too low.
time_limit: 30
things:
  - {kind: wall, at: [0, 5], size: [1, 6, 8]}
  - {kind: wall, at: [0, -5], size: [1, 6, 8]}
  - {kind: box, at: [0, 0], size: [1, 4, 5], height: 3}
teams:
  - units:
      - {unit: giant, at: [-8, 0]}
  - units:
      - {unit: clubman, at: [8, 0], order: idle}
