name: Market stall
about: Fruit, an awning, and very little strength.
category: breakable
kind: box
size: [1.4, 2.6, 1.2]
height: -0.2
color: '#b98a52'
strength: 700
look:
  - {shape: box, size: [1.4, 2.6, 1.2], color: '#a07446'}
  - {shape: box, at: [0, 0, 0.58], size: [1.55, 2.7, 0.08], color: '#c2945b'}
  - {shape: cylinder, at: [0.65, 1.25, 1.2], size: [0.08, 0.08, 1.4], color: '#6b4a30', mirror: true}
  - {shape: cylinder, at: [-0.65, 1.25, 1.2], size: [0.08, 0.08, 1.4], color: '#6b4a30', mirror: true}
  - {shape: box, at: [0, 0.25, 1.95], size: [1.9, 0.5, 0.06], turn: [0, 10, 0], color: '#c8452f', mirror: true}
  - {shape: box, at: [0, 0.75, 1.95], size: [1.9, 0.5, 0.06], turn: [0, 10, 0], color: '#faf4e4', mirror: true}
  - {shape: box, at: [0, 1.25, 1.95], size: [1.9, 0.5, 0.06], turn: [0, 10, 0], color: '#c8452f', mirror: true}
  - {shape: dome, at: [0.1, -0.8, 0.75], size: [0.8, 0.65, 0.3], color: '#e8483a'}
  - {shape: dome, at: [0.1, 0, 0.75], size: [0.8, 0.65, 0.3], color: '#f2c230'}
  - {shape: dome, at: [0.1, 0.8, 0.75], size: [0.8, 0.65, 0.3], color: '#7fb84a'}
