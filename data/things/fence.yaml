name: Fence
about: Three metres of boards. Those who find no way round hack it down.
category: breakable
kind: wall
size: [0.2, 3, 1.5]
color: '#b98a52'
strength: 900
pieces: 8
look:
  - {shape: box, at: [0, 1.42, 0.05], size: [0.24, 0.16, 1.6], color: '#7d5733', mirror: true}
  - {shape: box, at: [0, 0, 0.4], size: [0.2, 2.9, 0.13], color: '#8b6239'}
  - {shape: box, at: [0, 0, -0.35], size: [0.2, 2.9, 0.13], color: '#8b6239'}
  - {shape: box, at: [0, 0.22, 0], size: [0.12, 0.38, 1.5], color: '#c2945b', mirror: true}
  - {shape: box, at: [0, 0.66, -0.04], size: [0.12, 0.38, 1.42], color: '#b38249', mirror: true}
  - {shape: box, at: [0, 1.1, -0.01], size: [0.12, 0.38, 1.48], color: '#c99d66', mirror: true}
