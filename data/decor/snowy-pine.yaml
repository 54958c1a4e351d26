category: nature
extends: pine
look:
  - {shape: cone, at: [0, 0, 3.8], size: [3.6, 3.6, 2.8], color: '#2c5c50'}
  - {shape: cone, at: [0, 0, 5.1], size: [2.8, 2.8, 2.5], color: '#6f9c92'}
  - {shape: cone, at: [0, 0, 6.3], size: [1.8, 1.8, 2.1], color: '#f0f6fa'}
