name: Well
about: Every village has one.
category: buildings
things:
  - {kind: post, height: -0.4, size: [1.8, 1.8, 1.3], color: '#aaa08e'}
look:
  - {shape: ring, at: [0, 0, 0.92], size: [2, 2, 0.3], color: '#d2c9b7'}
  - {shape: cylinder, at: [0, 0, 0.9], size: [1.5, 1.5, 0.06], color: '#2b5f7c'}
  - {shape: box, at: [0, 0.85, 1.6], size: [0.14, 0.14, 1.6], color: '#6b4a30', mirror: true}
  - {shape: cylinder, at: [0, 0, 1.85], size: [0.16, 0.16, 1.7], turn: [90, 0, 0], color: '#8b6239'}
  - {shape: cylinder, at: [0, 0, 1.45], size: [0.3, 0.3, 0.3], color: '#9a6a3a'}
  - {shape: wedge, at: [-0.5, 0, 2.7], size: [1, 2.3, 0.7], color: '#b5563a'}
  - {shape: wedge, at: [0.5, 0, 2.7], size: [1, 2.3, 0.7], turn: [0, 0, 180], color: '#b5563a'}
