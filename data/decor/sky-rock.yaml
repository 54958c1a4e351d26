look:
  - {shape: cone, at: [0, 0, -3.3], size: [7, 6.4, 6], turn: [180, 0, 0], color: '#9a8068'}
  - {shape: cone, at: [1.6, 1, -2.2], size: [3.6, 3.6, 4], turn: [180, 0, 0], color: '#866e5a'}
  - {shape: cylinder, at: [0, 0, -0.15], size: [7.3, 6.7, 0.45], color: '#83b85a'}
  - {shape: cylinder, at: [-1, 0.5, 0.8], size: [0.35, 0.35, 1.6], color: '#74512f'}
  - {shape: sphere, at: [-1, 0.5, 2.5], size: [2.8, 2.8, 2.3], color: '#f4b3c8'}
