name: Giant toadstool
about: Not for eating.
category: nature
things:
  - {kind: post, height: -0.3, size: [0.7, 0.7, 2.6], color: '#f3e7cb'}
look:
  - {shape: dome, at: [0, 0, 2.85], size: [3.2, 3.2, 1.3], color: '#d8402c'}
  - {shape: cylinder, at: [0, 0, 2.18], size: [2.9, 2.9, 0.1], color: '#e8d9b5'}
  - {shape: sphere, at: [0, 0, 3.44], size: [0.7, 0.7, 0.2], color: '#fff6e6'}
  - {shape: sphere, at: [0.9, 0.55, 3.07], size: [0.5, 0.5, 0.3], turn: [-16.5, 27, 0], color: '#fff6e6', mirror: true}
  - {shape: sphere, at: [-0.5, 0.95, 3.05], size: [0.5, 0.5, 0.3], turn: [-28.5, -15, 0], color: '#fff6e6', mirror: true}
  - {shape: sphere, at: [-1.2, 0.35, 2.88], size: [0.5, 0.5, 0.3], turn: [-10.5, -36, 0], color: '#fff6e6', mirror: true}
