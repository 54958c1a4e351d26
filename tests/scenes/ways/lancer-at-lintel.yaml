# A doorway is high enough for a man or a horse, but not for a rider.
time_limit: 30
things:
  - {kind: wall, at: [0, 4.5], size: [1, 6, 8]}
  - {kind: wall, at: [0, -4.5], size: [1, 6, 8]}
  - {kind: box, at: [0, 0], size: [1, 3, 5], height: 2.2}
teams:
  - units:
      - {unit: lancer, at: [-8, 0]}
  - units:
      - {unit: clubman, at: [8, 0], order: idle}
