category: nature
things:
  - {kind: post, height: -0.4, size: [0.36, 0.36, 5.6], color: '#9a7447'}
look:
  - {shape: sphere, at: [1.2, 0, 5.05], size: [2.9, 0.8, 0.22], turn: [0, 20, 0], color: '#4f9a48'}
  - {shape: sphere, at: [-1.2, 0, 5.05], size: [2.9, 0.8, 0.22], turn: [0, 20, 180], color: '#4f9a48'}
  - {shape: sphere, at: [0.6, 1.05, 5.2], size: [2.9, 0.8, 0.22], turn: [0, 10, 60], color: '#64ad4d', mirror: true}
  - {shape: sphere, at: [-0.6, 1.05, 4.95], size: [2.9, 0.8, 0.22], turn: [0, 28, 120], color: '#438a45', mirror: true}
  - {shape: sphere, at: [0.1, 0.24, 4.9], size: [0.34, 0.34, 0.36], color: '#5e3f24', mirror: true}
