# A doorway is too narrow for a mammoth.
time_limit: 30
things:
  - {kind: wall, at: [0, 3.65], size: [1, 6, 8]}
  - {kind: wall, at: [0, -3.65], size: [1, 6, 8]}
teams:
  - units:
      - {unit: {extends: mammoth, crew: []}, at: [-8, 0]}
  - units:
      - {unit: clubman, at: [8, 0], order: idle}
