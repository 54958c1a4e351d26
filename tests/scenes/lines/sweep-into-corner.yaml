# A scythe only sweeps, and a wall on either hand stops it short of the man in the corner.
time_limit: 30
things:
  - {kind: wall, at: [10, 0], size: [0.4, 10, 5]}
  - {kind: wall, at: [6, 2], size: [8, 0.4, 5]}
teams:
  - units: [{unit: reaper, at: [-2, -5]}]
  - units: [{unit: clubman, at: [9.3, 1.3], order: idle}]
