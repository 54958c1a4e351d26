category: nature
look:
  - {shape: cone, at: [0, 0, 0.6], size: [0.09, 0.09, 1.4], color: '#7c9c48'}
  - {shape: cone, at: [0.1, 0.2, 0.45], size: [0.09, 0.09, 1.1], turn: [-12, 6, 0], color: '#93ad52', mirror: true}
  - {shape: capsule, at: [0, 0, 1.15], size: [0.09, 0.09, 0.32], color: '#6a4528'}
