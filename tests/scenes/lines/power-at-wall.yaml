# An unarmed toadstool is in range of an enemy behind a wall.
time_limit: 30
things:
  - {kind: wall, at: [0, 0], size: [0.3, 8, 5]}
teams:
  - units:
      - {unit: toadstool, at: [-1.5, 0]}
  - units:
      - {unit: clubman, at: [1.5, 0], order: idle}
