name: Gate
about: Barred oak doors, which attackers hack down. It fits into a wall.
category: fort
kind: wall
size: [0.4, 4, 3.6]
height: -0.6
color: '#8b6239'
strength: 2000
pieces: 14
look:
  - {shape: box, at: [0, 0.25, 0.12], size: [0.3, 0.47, 3.84], color: '#9a6a3a', mirror: true}
  - {shape: box, at: [0, 0.75, 0.06], size: [0.3, 0.47, 3.72], color: '#8b6239', mirror: true}
  - {shape: box, at: [0, 1.25, 0], size: [0.3, 0.47, 3.6], color: '#a07446', mirror: true}
  - {shape: box, at: [0, 1.75, -0.06], size: [0.3, 0.47, 3.48], color: '#845c35', mirror: true}
  - {shape: box, size: [0.2, 3.9, 3.5], color: '#4a3526'}
  - {shape: box, at: [0, 1.02, -0.6], size: [0.38, 1.9, 0.2], color: '#4a4546', mirror: true, paint: metal}
  - {shape: box, at: [0, 1.02, 1.15], size: [0.38, 1.9, 0.2], color: '#4a4546', mirror: true, paint: metal}
  - {shape: ring, at: [0.19, 0.35, 0.2], size: [0.36, 0.36, 0.07], turn: [0, 90, 0], color: '#e3b23c', mirror: true, paint: metal}
  - {shape: ring, at: [-0.19, 0.35, 0.2], size: [0.36, 0.36, 0.07], turn: [0, 90, 0], color: '#e3b23c', mirror: true, paint: metal}
