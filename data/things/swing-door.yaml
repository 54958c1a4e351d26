name: Swinging door
about: It opens and shuts by itself, whoever is in the way.
category: moving
kind: wall
size: [0.25, 3, 2.6]
height: 0.1
moves: {turn: 90, pivot: [0, 1.5, 0], seconds: 2, pause: 3}
look:
  - {shape: box, at: [0, -1.2, 0], size: [0.2, 0.55, 2.6], color: '#4f86a8'}
  - {shape: box, at: [0, -0.62, 0], size: [0.2, 0.55, 2.6], color: '#5b93b5'}
  - {shape: box, at: [0, -0.04, 0], size: [0.2, 0.55, 2.6], color: '#4f86a8'}
  - {shape: box, at: [0, 0.54, 0], size: [0.2, 0.55, 2.6], color: '#5b93b5'}
  - {shape: box, at: [0, 1.12, 0], size: [0.2, 0.55, 2.6], color: '#4f86a8'}
  - {shape: box, at: [0, 0, -0.8], size: [0.27, 2.9, 0.18], color: '#4a4546', paint: metal}
  - {shape: box, at: [0, 0, 0.8], size: [0.27, 2.9, 0.18], color: '#4a4546', paint: metal}
  - {shape: cylinder, at: [0, 1.5, 0.1], size: [0.34, 0.34, 3.1], color: '#6b4a30'}
  - {shape: sphere, at: [0, 1.5, 1.75], size: [0.42, 0.42, 0.42], color: '#e3b23c', paint: metal}
  - {shape: capsule, at: [0, -1.15, 0], size: [0.14, 0.14, 0.5], turn: [0, 90, 0], color: '#e3b23c', paint: metal}
