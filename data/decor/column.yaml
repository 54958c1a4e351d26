category: buildings
things:
  - {kind: post, height: -0.3, size: [0.9, 0.9, 5.3], color: '#efe6d2'}
look:
  - {shape: box, at: [0, 0, 0.1], size: [1.2, 1.2, 0.4], color: '#dcd0b6'}
  - {shape: box, at: [0, 0, 5.1], size: [1.3, 1.3, 0.35], color: '#dcd0b6'}
