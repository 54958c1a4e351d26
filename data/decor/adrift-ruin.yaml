# A piece of a temple on its own rock, for the sky.
name: Ruin adrift
look:
  - {shape: cone, at: [0, 0, -3.8], size: [7.4, 6.6, 7], turn: [180, 0, 0], color: '#7a6c96'}
  - {shape: cone, at: [-1.7, 1, -2.4], size: [3.6, 3.6, 4.4], turn: [180, 0, 0], color: '#695c86'}
  - {shape: cone, at: [1.3, -0.6, -5.6], size: [1.2, 1.2, 4], turn: [180, -14, 0], color: '#8ceaf0', glow: 0.4}
  - {shape: cylinder, at: [0, 0, -0.15], size: [7.7, 6.9, 0.45], color: '#4fa389'}
  - {shape: box, at: [0, 0, 0.15], size: [2.2, 5, 0.35], color: '#dcd0c2'}
  - {shape: cylinder, at: [0, 1.6, 2.2], size: [0.7, 0.7, 3.8], color: '#f6eedd'}
  - {shape: cylinder, at: [0, 0, 2.2], size: [0.7, 0.7, 3.8], color: '#f6eedd'}
  - {shape: cylinder, at: [0, -1.6, 1], size: [0.7, 0.7, 1.5], color: '#f6eedd'}
  - {shape: box, at: [0, 0.7, 4.35], size: [1.1, 3.1, 0.55], color: '#e2d5c4'}
  - {shape: sphere, at: [2.3, 0.6, 0.5], size: [1.7, 1.7, 1.2], color: '#f2c23e'}
