# A crate, which the ways leave out, stands between a spearman and his enemy.
time_limit: 30
things: [{kind: crate, at: [0, 0], size: [1, 4, 3]}]
teams:
  - units: [{unit: spearman, at: [-1, 0]}]
  - units: [{unit: clubman, at: [0.9, 0], order: idle}]
