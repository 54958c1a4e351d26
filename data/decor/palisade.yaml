about: Four metres of sharpened logs.
category: fort
things:
  - {kind: wall, height: -0.8, size: [0.3, 4, 2.1], color: '#6f4d2e'}
look:
  - {shape: cylinder, at: [0, 0.33, 0.3], size: [0.66, 0.66, 2.2], color: '#8b6239', mirror: true}
  - {shape: cylinder, at: [0, 1, 0.25], size: [0.66, 0.66, 2.1], color: '#7d5733', mirror: true}
  - {shape: cylinder, at: [0, 1.67, 0.35], size: [0.66, 0.66, 2.3], color: '#94693e', mirror: true}
  - {shape: cone, at: [0, 0.33, 1.65], size: [0.66, 0.66, 0.5], color: '#d4b37d', mirror: true}
  - {shape: cone, at: [0, 1, 1.55], size: [0.66, 0.66, 0.5], color: '#d4b37d', mirror: true}
  - {shape: cone, at: [0, 1.67, 1.75], size: [0.66, 0.66, 0.5], color: '#d4b37d', mirror: true}
