category: nature
look:
  - {shape: sphere, at: [0, 0, 0.2], size: [1.2, 1.2, 0.9], color: '#4c8c42'}
  - {shape: sphere, at: [0.55, 0.25, 0.12], size: [0.85, 0.85, 0.65], color: '#62a04a'}
