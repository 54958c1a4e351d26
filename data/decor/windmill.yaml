category: buildings
things:
  - {kind: post, height: -1, size: [4.4, 4.4, 9], color: '#f0e7d3'}
look:
  - {shape: cone, at: [0, 0, 9.4], size: [5.4, 5.4, 2.9], color: '#b5563a'}
  - {shape: box, at: [2.1, 0, 1], size: [0.3, 1.1, 2], color: '#5d3d25'}
  - {shape: cylinder, at: [2.6, 0, 7.5], size: [0.5, 0.5, 1.4], turn: [0, 90, 0], color: '#5d3d25'}
  - {shape: box, at: [3.1, 0, 7.5], size: [0.14, 0.18, 11], turn: [45, 0, 0], color: '#6b4a30', mirror: true}
  - {shape: box, at: [3.02, 2.4, 9.9], size: [0.05, 1.4, 4], turn: [-45, 0, 0], color: '#faf4e4', mirror: true}
  - {shape: box, at: [3.02, 2.4, 5.1], size: [0.05, 1.4, 4], turn: [45, 0, 0], color: '#faf4e4', mirror: true}
