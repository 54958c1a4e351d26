about: A windmill's sails, which turn about the way that they face.
kind: box
size: [0.2, 1, 1]
moves: {spin: 30, axis: x}
look:
  - {shape: cylinder, at: [-0.5, 0, 0], size: [0.5, 0.5, 1.6], turn: [0, 90, 0], color: '#5d3d25'}
  - {shape: box, size: [0.14, 0.18, 11], color: '#6b4a30'}
  - {shape: box, size: [0.14, 11, 0.18], color: '#6b4a30'}
  - {shape: box, at: [-0.05, 0.7, 3.4], size: [0.05, 1.3, 4], color: '#faf4e4'}
  - {shape: box, at: [-0.05, -0.7, -3.4], size: [0.05, 1.3, 4], color: '#faf4e4'}
  - {shape: box, at: [-0.05, 3.4, -0.7], size: [0.05, 4, 1.3], color: '#c8452f'}
  - {shape: box, at: [-0.05, -3.4, 0.7], size: [0.05, 4, 1.3], color: '#c8452f'}
