category: buildings
things:
  - {kind: post, height: -1, size: [4.4, 4.4, 9], color: '#f0e7d3'}
  - {thing: sails, at: [3.2, 0], height: 6.8}
look:
  - {shape: cone, at: [0, 0, 9.4], size: [5.4, 5.4, 2.9], color: '#b5563a'}
  - {shape: cylinder, at: [0, 0, 0.5], size: [4.7, 4.7, 1.4], color: '#aaa08e'}
  - {shape: box, at: [2.25, 0, 1], size: [0.3, 1.1, 2], color: '#5d3d25'}
  - {shape: box, at: [0, 0, 4.4], size: [0.6, 4.44, 0.9], color: '#3c3630'}
