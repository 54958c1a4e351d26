name: Statue
about: Somebody who won a battle once. He can be toppled.
category: breakable
kind: post
size: [1.1, 1.1, 3.6]
height: -0.3
color: '#dfd8c8'
strength: 2500
look:
  - {shape: box, at: [0, 0, -1.25], size: [1.25, 1.25, 1.1], color: '#aaa08e'}
  - {shape: box, at: [0, 0, -0.65], size: [1.4, 1.4, 0.15], color: '#d2c9b7'}
  - {shape: capsule, at: [0, 0.18, -0.1], size: [0.3, 0.3, 1.1], color: '#e6e0d2', mirror: true}
  - {shape: capsule, at: [0, 0, 0.75], size: [0.55, 0.7, 1.1], color: '#e6e0d2'}
  - {shape: sphere, at: [0, 0, 1.52], size: [0.52, 0.52, 0.56], color: '#efe9dc'}
  - {shape: capsule, at: [0.1, -0.5, 1.35], size: [0.2, 0.2, 0.9], turn: [25, 10, 0], color: '#e6e0d2'}
  - {shape: blade, at: [0.2, -0.72, 2.25], size: [0.16, 0.05, 1.1], turn: [8, 5, 0], color: '#e3b23c', paint: metal}
  - {shape: cylinder, at: [0.3, 0.42, 0.6], size: [0.75, 0.75, 0.1], turn: [0, 90, 25], color: '#d5cebd'}
  - {shape: ring, at: [0, 0, 1.68], size: [0.52, 0.52, 0.08], color: '#e3b23c', paint: metal}
