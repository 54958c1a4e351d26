# The nearest enemy is on a tower, and another is on the ground.
time_limit: 25
things:
  - {kind: box, at: [1.6, 0], size: [1.2, 1.2, 3.5]}
teams:
  - units:
      - {unit: swordsman, at: [0.3, 0]}
  - units:
      - {unit: clubman, at: [1.5, 0], order: idle}
      - {unit: clubman, at: [9, 5], order: idle}
