name: Buzzard Canyon
about: Red cliffs, and two passes round a mesa.
size: [128, 96]
ground_color: '#e0b674'
cliff_color: '#b8623c'
sky_color: '#4d9fdc'
haze_color: '#f7e3c0'
ground:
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
    - {shape: round, size: [9, 8], height: 6, edge: 3}
things:
  - {kind: box, at: [0, 15], height: 9, absolute: true, size: [3.5, 24, 1.6], color: '#b8623c'}
  - {kind: box, at: [0, 1.5], height: 5, absolute: true, size: [3.8, 4, 4.6], facing: 12, color: '#a85836'}
decor:
  - {model: cactus, area: [124, 92], clear: 22, count: 34}
  - {model: palm, at: [57, 0], area: [10, 34], count: 5, mirror: x}
  - {model: column, at: [16, 19], count: 3, step: [4, 1], mirror: x}
zones:
  - {at: [-31, 0], size: [38, 34]}
  - {at: [31, 0], size: [38, 34]}
