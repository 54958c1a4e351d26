name: Gatehouse
about: An arch with a gate that can be broken down, which cues call `gate`. It fits into a wall.
category: fort
things:
  - {kind: box, at: [0, 3], height: -1.5, size: [2.6, 2, 6.7], mirror: y, color: '#c2b8a5'}
  - {kind: box, height: 3.6, size: [2, 4, 1.2], color: '#c2b8a5'}
  - {thing: wooden-gate, name: gate, height: -0.4, size: [0.4, 4, 4.4]}
look:
  - {shape: box, at: [0, 3, 5.3], size: [3, 2.4, 0.35], color: '#aaa08e', mirror: true}
  - {shape: box, at: [1.1, 2.2, 5.75], size: [0.7, 0.7, 0.6], color: '#d2c9b7', mirror: true}
  - {shape: box, at: [1.1, 3.8, 5.75], size: [0.7, 0.7, 0.6], color: '#d2c9b7', mirror: true}
  - {shape: box, at: [-1.1, 2.2, 5.75], size: [0.7, 0.7, 0.6], color: '#d2c9b7', mirror: true}
  - {shape: box, at: [-1.1, 3.8, 5.75], size: [0.7, 0.7, 0.6], color: '#d2c9b7', mirror: true}
  - {shape: box, at: [0, 0.9, 5.05], size: [2.1, 0.9, 0.55], color: '#d2c9b7', mirror: true}
  - {shape: box, at: [0, 3, 3.6], size: [2.66, 0.3, 1.1], color: '#3c3630', mirror: true}
  - {shape: box, at: [0, 3, -0.4], size: [2.8, 2.1, 1.8], color: '#aaa08e', mirror: true}
  - {shape: box, at: [0, 0, 4.2], size: [2.12, 0.9, 0.9], color: '#7b3f8c'}
  - {shape: box, at: [0, 0, 4.2], size: [2.16, 0.4, 0.4], turn: [45, 0, 0], color: '#f0c23e'}
