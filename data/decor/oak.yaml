category: nature
things:
  - {kind: post, height: -0.4, size: [0.6, 0.6, 4], color: '#74512f'}
look:
  - {shape: sphere, at: [0, 0, 4.6], size: [4.2, 4.2, 3.4], color: '#5c9e45'}
  - {shape: sphere, at: [1.5, 0.7, 3.8], size: [2.7, 2.7, 2.2], color: '#72b04e'}
  - {shape: sphere, at: [-1.2, -1.1, 3.9], size: [2.9, 2.9, 2.3], color: '#4e8f42'}
