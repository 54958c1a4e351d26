name: Stone wall
about: Four metres of battlements that nothing breaks. Its footing suits a slope.
category: fort
kind: wall
size: [1, 4, 4.2]
height: -1.2
look:
  - {shape: box, size: [1, 4, 4.2], color: '#c2b8a5'}
  - {shape: box, at: [0, 0, 1.95], size: [1.2, 4, 0.3], color: '#aaa08e'}
  - {shape: box, at: [0, 1, 2.4], size: [1.1, 1.1, 0.65], color: '#d2c9b7', mirror: true}
  - {shape: box, at: [0, 0, -1.35], size: [1.18, 4, 1.5], color: '#aaa08e'}
  - {shape: box, at: [0, -1.1, 0.1], size: [1.05, 1, 0.42], color: '#b3a996'}
  - {shape: box, at: [0, 0.9, 0.65], size: [1.05, 0.9, 0.42], color: '#d2c9b7'}
  - {shape: box, at: [0, -0.4, 1.25], size: [1.05, 1.1, 0.42], color: '#b8ae9b'}
