name: Buzzard Canyon
about: Red cliffs, and two passes round a mesa.
size: [128, 96]
ground_color: '#d2a869'
cliff_color: '#b8623c'
sky_color: '#4d9fdc'
haze_color: '#f7e3c0'
ground:
  cell: 1
  columns: 17
  heights: [
    12, 13, 13, 12, 14, 14, 13, 13, 14, 14, 13, 12, 13, 13, 12, 12, 11,
    11, 12, 12, 11, 12, 13, 13, 12, 13, 13, 12, 12, 11, 12, 11, 11, 10,
    10,  2,  1,  1,  2, 11, 12, 12, 12, 12, 11, 11,  2,  1,  1,  2, 10,
     2,  1,  0,  0,  0,  1,  1, 11, 12, 11,  1,  1,  0,  0,  0,  1,  2,
     1,  0,  0,  0,  0,  0,  0,  0,  0,  0,  0,  0,  0,  0,  0,  0,  1,
     1,  0,  0,  0,  0,  0,  0,  0,  0,  0,  0,  0,  0,  0,  0,  0,  1,
     0,  0,  0,  0,  0,  0,  0,  0,  0,  0,  0,  0,  0,  0,  0,  0,  0,
     1,  0,  0,  0,  0,  0,  0,  0,  0,  0,  0,  0,  0,  0,  0,  0,  1,
     1,  0,  0,  0,  0,  0,  0,  0,  0,  0,  0,  0,  0,  0,  0,  0,  1,
     1,  1,  0,  0,  0,  0,  1,  1,  8,  1,  1,  0,  0,  0,  0,  1,  1,
     2,  1,  1,  1,  1,  1,  8,  8,  8,  8,  8,  1,  1,  1,  1,  1,  2,
     8,  8,  2,  2,  8,  8,  8,  9,  9,  9,  8,  8,  8,  2,  2,  8,  8,
     8,  9,  9,  9,  9,  9,  9,  9, 10,  9,  9,  9,  9,  9,  9,  9,  8]
  hills: {height: 0.7, width: 11, seed: 3}
  patches:
    - {shape: round, size: [11, 8], height: 4.5, edge: 3}
    - {shape: round, at: [1, 0.5], size: [4, 3], height: 9, edge: 2}
decor:
  - {model: cactus, area: [124, 92], clear: 22, count: 34}
  - {model: palm, at: [57, 0], area: [10, 34], count: 5, mirror: x}
  - {model: column, at: [16, 19], count: 3, step: [4, 1], mirror: x}
zones:
  - {at: [-31, 0], size: [38, 34]}
  - {at: [31, 0], size: [38, 34]}
