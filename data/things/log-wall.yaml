name: Log wall
about: Three metres of sharpened logs, which can be hacked down.
category: fort
kind: wall
size: [0.5, 3, 3.2]
height: -0.9
color: '#8b6239'
strength: 4000
look:
  - {shape: cylinder, at: [0, 0.3, 0], size: [0.56, 0.6, 3.2], color: '#8b6239', mirror: true}
  - {shape: cone, at: [0, 0.3, 1.82], size: [0.56, 0.6, 0.45], color: '#d4b37d', mirror: true}
  - {shape: cylinder, at: [0, 0.9, -0.075], size: [0.56, 0.6, 3.05], color: '#7d5733', mirror: true}
  - {shape: cone, at: [0, 0.9, 1.67], size: [0.56, 0.6, 0.45], color: '#d4b37d', mirror: true}
  - {shape: cylinder, at: [0, 1.35, 0.05], size: [0.45, 0.34, 3.3], color: '#94693e', mirror: true}
  - {shape: cone, at: [0, 1.35, 1.87], size: [0.45, 0.34, 0.35], color: '#d4b37d', mirror: true}
  - {shape: box, at: [0, 0, 0.8], size: [0.62, 3, 0.12], color: '#d9c9a0'}
  - {shape: box, at: [0, 0, -0.1], size: [0.62, 3, 0.12], color: '#d9c9a0'}
