# The nearest enemy is walled in, and another is in the open.
time_limit: 25
things:
  - {kind: wall, at: [2, 0], size: [0.2, 2.6, 3]}
  - {kind: wall, at: [4.4, 0], size: [0.2, 2.6, 3]}
  - {kind: wall, at: [3.2, 1.2], size: [2.6, 0.2, 3]}
  - {kind: wall, at: [3.2, -1.2], size: [2.6, 0.2, 3]}
teams:
  - units:
      - {unit: spearman, at: [1, 0]}
  - units:
      - {unit: clubman, at: [2.7, 0], order: idle}
      - {unit: clubman, at: [10, 4], order: idle}
