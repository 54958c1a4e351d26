# The only way through a wall is a doorway 0.9 m wide.
time_limit: 25
things:
  - {kind: wall, at: [0, 100.55], size: [0.5, 200, 4]}
  - {kind: wall, at: [0, -100.35], size: [0.5, 200, 4]}
teams:
  - units:
      - {unit: swordsman, at: [-6, 5]}
  - units:
      - {unit: clubman, at: [8, 0], order: idle}
