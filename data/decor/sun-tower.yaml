name: Sun tower
about: White stone under a golden dome.
category: buildings
things:
  - {kind: box, size: [3.4, 3.4, 5.6], color: '#f1e6d0'}
look:
  - {shape: box, at: [0, 0, 0.15], size: [4.4, 4.4, 0.3], color: '#cfc2c9'}
  - {shape: cylinder, at: [1.7, 1.7, 2.8], size: [0.5, 0.5, 5.6], color: '#fbf4e6', mirror: true}
  - {shape: cylinder, at: [-1.7, 1.7, 2.8], size: [0.5, 0.5, 5.6], color: '#fbf4e6', mirror: true}
  - {shape: box, at: [1.7, 0, 1.3], size: [0.1, 1.3, 2], color: '#4a3f78'}
  - {shape: cylinder, at: [1.7, 0, 2.3], size: [1.3, 1.3, 0.1], turn: [0, 90, 0], color: '#4a3f78'}
  - {shape: cylinder, at: [1.72, 0, 4.2], size: [1, 1, 0.1], turn: [0, 90, 0], color: '#ffd76a', glow: 0.4}
  - {shape: box, at: [0, 0, 5.8], size: [4.5, 4.5, 0.45], color: '#e2d5c4'}
  - {shape: cylinder, at: [0, 0, 6.5], size: [3.3, 3.3, 1], color: '#f1e6d0'}
  - {shape: dome, at: [0, 0, 8], size: [3.7, 3.7, 2.1], color: '#f0bd45', paint: metal}
  - {shape: cone, at: [0, 0, 9.7], size: [0.3, 0.3, 1.6], color: '#f0bd45', paint: metal}
