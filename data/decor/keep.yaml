name: Keep
about: The last place to fall.
category: fort
things:
  - {kind: box, height: -1.5, size: [7, 7, 9], color: '#c2b8a5'}
look:
  - {shape: box, at: [0, 0, 7.5], size: [7.6, 7.6, 0.5], color: '#aaa08e'}
  - {shape: box, at: [0, 0, -0.3], size: [7.4, 7.4, 2.2], color: '#aaa08e'}
  - {shape: cylinder, at: [3.4, 3.4, 7.4], size: [1.7, 1.7, 3], color: '#d2c9b7', mirror: true}
  - {shape: cylinder, at: [-3.4, 3.4, 7.4], size: [1.7, 1.7, 3], color: '#d2c9b7', mirror: true}
  - {shape: cone, at: [3.4, 3.4, 9.7], size: [2.2, 2.2, 1.7], color: '#4f78a8', mirror: true}
  - {shape: cone, at: [-3.4, 3.4, 9.7], size: [2.2, 2.2, 1.7], color: '#4f78a8', mirror: true}
  - {shape: box, at: [0, 1, 8.05], size: [7.6, 1, 0.6], color: '#d2c9b7', mirror: true}
  - {shape: box, at: [3.7, 0, 1.3], size: [0.2, 1.7, 2.6], color: '#5d3d25'}
  - {shape: box, at: [0, 1.7, 5], size: [7.06, 0.45, 1.3], color: '#3c3630', mirror: true}
  - {shape: box, at: [0, 0, 5], size: [0.45, 7.06, 1.3], color: '#3c3630'}
  - {shape: cylinder, at: [0, 0, 10], size: [0.1, 0.1, 4.6], color: '#6b4a30'}
  - {shape: box, at: [0, 0.9, 11.7], size: [0.04, 1.8, 1], color: '#7b3f8c'}
