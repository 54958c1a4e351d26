# The only way through a wall is too narrow for a man.
time_limit: 25
things:
  - {kind: wall, at: [0, 100.27], size: [0.5, 200, 4]}
  - {kind: wall, at: [0, -100.27], size: [0.5, 200, 4]}
teams:
  - units:
      - {unit: gnome, at: [-6, 5]}
  - units:
      - {unit: clubman, at: [8, 0], order: idle}
