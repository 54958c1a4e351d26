name: Ruined arch
about: What is left of a temple. They can walk through it.
category: buildings
things:
  - {kind: post, at: [0, 2], height: -0.5, size: [0.9, 0.9, 4.5], mirror: y, color: '#e0d7c2'}
  - {kind: post, at: [0, 5], height: -0.5, size: [0.9, 0.9, 2.2], color: '#d5ccb6'}
look:
  - {shape: box, at: [0, -0.2, 4.3], size: [1.2, 5.2, 0.6], color: '#d5ccb6'}
  - {shape: wedge, at: [0, -1.2, 5], size: [3, 1.1, 0.8], turn: [0, 0, 90], color: '#e0d7c2'}
  - {shape: box, at: [0, 2, 0.1], size: [1.25, 1.25, 0.45], color: '#c9bfa8', mirror: true}
  - {shape: cylinder, at: [1.5, 4.2, 0.35], size: [0.85, 0.85, 1.5], turn: [90, 0, 35], color: '#d5ccb6'}
  - {shape: sphere, at: [0.2, -2.2, 0.4], size: [1.4, 1.3, 1.1], color: '#5c9a45'}
  - {shape: sphere, at: [0, 1.7, 4.6], size: [1.3, 1.2, 0.5], color: '#6faa4e'}
