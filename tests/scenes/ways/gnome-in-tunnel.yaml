# The only way through a wall is too low for a man.
time_limit: 25
things:
  - {kind: wall, at: [0, 100.6], size: [2, 200, 4]}
  - {kind: wall, at: [0, -100.6], size: [2, 200, 4]}
  - {kind: box, at: [0, 0], size: [2, 1.2, 2.6], height: 1.4}
teams:
  - units:
      - {unit: gnome, at: [-6, 5]}
  - units:
      - {unit: clubman, at: [8, 0], order: idle}
