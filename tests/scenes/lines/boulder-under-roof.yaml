# A roof rules out a lob, and leaves room to bowl.
time_limit: 30
things: [{kind: box, at: [20, 0], size: [20, 30, 0.5], height: 5}]
teams:
  - units: [{unit: catapult, at: [0, 0], order: hold}]
  - units: [{unit: clubman, at: [22, 0], order: idle}]
