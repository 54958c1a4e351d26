name: Rampart
about: A wall to stand on, two metres up. Stairs reach its top.
category: fort
kind: box
size: [3, 4, 3.2]
height: -1.2
look:
  - {shape: box, size: [3, 4, 3.2], color: '#c2b8a5'}
  - {shape: box, at: [-0.2, 0, 1.58], size: [2.5, 4, 0.06], color: '#a07446'}
  - {shape: box, at: [1.4, 0, 1.6], size: [0.4, 4, 0.4], color: '#aaa08e'}
  - {shape: box, at: [1.4, 1, 2], size: [0.36, 1.1, 0.5], color: '#d2c9b7', mirror: true}
  - {shape: box, at: [0, 0, -0.85], size: [3.16, 4, 1.5], color: '#aaa08e'}
  - {shape: box, at: [0, -1, 0.4], size: [3.05, 1, 0.4], color: '#b3a996'}
  - {shape: box, at: [0, 0.9, 0.9], size: [3.05, 0.9, 0.4], color: '#d2c9b7'}
