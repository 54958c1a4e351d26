# A slit lets a line through, but not a boulder.
time_limit: 35
things:
  - {kind: wall, at: [4, 2.15], size: [0.4, 4, 9]}
  - {kind: wall, at: [4, -2.15], size: [0.4, 4, 9]}
teams:
  - units:
      - {unit: rock_auntie, at: [0, 0.35]}
  - units:
      - {unit: clubman, at: [8, -0.3], order: idle}
