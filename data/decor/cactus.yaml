category: nature
things:
  - {kind: post, height: -0.3, size: [0.5, 0.5, 2.9], color: '#5b9658'}
look:
  - {shape: sphere, at: [0, 0, 2.6], size: [0.5, 0.5, 0.5], color: '#5b9658'}
  - {shape: capsule, at: [0, 0, 1.4], size: [0.32, 0.32, 1.6], turn: [90, 0, 0], color: '#5b9658'}
  - {shape: capsule, at: [0, 0.65, 1.85], size: [0.32, 0.32, 1.2], color: '#5b9658'}
  - {shape: capsule, at: [0, -0.65, 1.65], size: [0.32, 0.32, 0.8], color: '#5b9658'}
  - {shape: sphere, at: [0, 0, 2.88], size: [0.2, 0.2, 0.16], color: '#f06c8b'}
