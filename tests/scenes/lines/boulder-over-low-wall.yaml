# The man shows over the wall, but a bowled boulder would not clear it.
time_limit: 30
things: [{kind: wall, at: [0, 0], size: [0.3, 14, 0.9]}]
teams:
  - units: [{unit: catapult, at: [-12, 2]}]
  - units: [{unit: clubman, at: [0.8, 0], count: 3, columns: 3, order: idle}]
