# The man in the corner is nearer to both walls than a boulder is wide.
time_limit: 30
things:
  - {kind: wall, at: [10, 0], size: [0.4, 10, 5]}
  - {kind: wall, at: [6, 2], size: [8, 0.4, 5]}
teams:
  - units: [{unit: catapult, at: [-6, -6], order: hold}]
  - units: [{unit: clubman, at: [9.3, 1.3], order: idle}]
