about: Four metres of the top of a wall 1.2 m thick.
look:
  - {shape: box, at: [0, 0, -0.15], size: [1.45, 4, 0.34], color: '#aaa08e'}
  - {shape: box, at: [0, 1, 0.35], size: [1.3, 1.1, 0.7], color: '#c2b8a5', mirror: true}
