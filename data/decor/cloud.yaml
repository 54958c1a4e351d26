look:
  - {shape: sphere, at: [0, 0, 0], size: [9, 7, 3.6], color: '#ffffff'}
  - {shape: sphere, at: [1, 4, -0.5], size: [6, 5.5, 2.4], color: '#f6f9ff', mirror: true}
