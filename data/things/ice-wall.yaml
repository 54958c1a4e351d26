name: Ice wall
about: Three metres of clear ice.
category: breakable
kind: wall
size: [1, 3, 2.4]
color: '#b4e6f5'
strength: 1300
pieces: 12
look:
  - {shape: box, size: [1, 2.96, 2.4], color: '#8fd8f2', opacity: 0.6, glow: 0.15}
  - {shape: box, at: [0, 0.7, -0.45], size: [0.6, 1.1, 1.2], turn: [8, 0, 0], color: '#d8f4fc'}
  - {shape: box, at: [0, -0.65, 0.3], size: [0.5, 1, 1.1], turn: [-12, 0, 0], color: '#c2ecfa'}
  - {shape: box, at: [0, 0, 1.14], size: [1.12, 2.9, 0.16], color: '#7ccbea'}
  - {shape: cone, at: [0.53, 0.9, 0.8], size: [0.14, 0.14, 0.6], turn: [180, 0, 0], color: '#e9faff', mirror: true}
  - {shape: cone, at: [-0.53, 0.4, 0.85], size: [0.14, 0.14, 0.5], turn: [180, 0, 0], color: '#e9faff', mirror: true}
