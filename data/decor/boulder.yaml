name: Rock
category: nature
things:
  - {kind: box, height: -0.5, size: [1.7, 1.4, 1.6], color: '#9a9790'}
look:
  - {shape: box, at: [0.6, 0.45, 0.15], size: [1.1, 1.1, 1.1], turn: [20, 25, 35], color: '#8a8882'}
  - {shape: box, at: [-0.15, -0.1, 0.75], size: [1.3, 1.15, 0.9], turn: [-12, 16, 20], color: '#a7a49c'}
