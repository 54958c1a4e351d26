category: nature
look:
  - {shape: dome, at: [0, 0, 0.04], size: [0.7, 0.6, 0.2], color: '#5c9a45'}
  - {shape: sphere, at: [0, 0, 0.24], size: [0.17, 0.17, 0.11], color: '#e8483a'}
  - {shape: sphere, at: [0.22, 0.14, 0.17], size: [0.17, 0.17, 0.11], color: '#e8483a'}
  - {shape: sphere, at: [-0.2, 0.16, 0.15], size: [0.17, 0.17, 0.11], color: '#e8483a'}
  - {shape: sphere, at: [-0.04, -0.22, 0.18], size: [0.17, 0.17, 0.11], color: '#e8483a'}
