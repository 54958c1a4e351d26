# A roof just over his head stops an axeman who only chops.
time_limit: 30
things: [{kind: box, at: [0, 0], size: [20, 20, 0.3], height: 2.05}]
teams:
  - units: [{unit: {weapon: {extends: halberd, swings: [{from: 0}]}}, at: [-2, 0]}]
  - units: [{unit: clubman, at: [2, 0], order: idle}]
