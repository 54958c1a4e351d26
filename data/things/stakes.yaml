name: Stakes
about: Nobody walks into them on purpose.
category: hazards
kind: box
size: [1, 2.4, 0.9]
color: '#8b6239'
strength: 2500
hurts: {impact: 3}
look:
  - {shape: cylinder, at: [0, 0, -0.05], size: [0.22, 0.22, 2.5], turn: [90, 0, 0], color: '#6f4d2e'}
  - {shape: blade, at: [0, 0.3, 0], size: [0.2, 0.2, 1.7], turn: [0, 50, 0], color: '#d4b37d', mirror: true}
  - {shape: blade, at: [0, 0.5, 0], size: [0.2, 0.2, 1.7], turn: [0, -50, 0], color: '#c9a56c', mirror: true}
  - {shape: blade, at: [0, 0.9, 0], size: [0.2, 0.2, 1.7], turn: [0, 50, 0], color: '#d4b37d', mirror: true}
  - {shape: blade, at: [0, 1.1, 0], size: [0.2, 0.2, 1.7], turn: [0, -50, 0], color: '#c9a56c', mirror: true}
  - {shape: blade, at: [0, 0, 0], size: [0.2, 0.2, 1.7], turn: [0, -50, 0], color: '#c9a56c'}
