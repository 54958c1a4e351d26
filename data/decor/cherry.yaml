name: Cherry tree
category: nature
extends: oak
look:
  - {shape: sphere, at: [0, 0, 4.6], size: [4.2, 4.2, 3.4], color: '#f4b3c8'}
  - {shape: sphere, at: [1.5, 0.7, 3.8], size: [2.7, 2.7, 2.2], color: '#fad0dc'}
  - {shape: sphere, at: [-1.2, -1.1, 3.9], size: [2.9, 2.9, 2.3], color: '#ec96b6'}
