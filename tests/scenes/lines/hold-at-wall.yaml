# A guard holds his post, with an enemy behind the wall and another at his back.
time_limit: 12
things:
  - {kind: wall, at: [0, 0], size: [0.2, 10, 4]}
teams:
  - units:
      - {unit: spearman, at: [-0.6, 0], facing: 0, order: hold}
  - units:
      - {unit: clubman, at: [0.5, 0], order: idle}
      - {unit: clubman, at: [-2.7, 0], order: idle}
