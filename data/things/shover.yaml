name: Shover
about: A padded block that lunges four metres forward and back.
category: moving
kind: box
size: [1.6, 2.4, 1.6]
height: 0.15
mass: 900
moves: {slide: [4, 0, 0], seconds: 1.2, pause: 1.5}
look:
  - {shape: box, at: [-0.2, 0, 0], size: [1.2, 2.4, 1.6], color: '#8b6239'}
  - {shape: box, at: [-0.2, 0.85, 0], size: [1.26, 0.16, 1.66], color: '#4a4546', mirror: true, paint: metal}
  - {shape: capsule, at: [0.5, 0, -0.52], size: [0.62, 0.56, 2.5], turn: [90, 0, 0], color: '#c8452f'}
  - {shape: capsule, at: [0.5, 0, 0], size: [0.62, 0.56, 2.5], turn: [90, 0, 0], color: '#c8452f'}
  - {shape: capsule, at: [0.5, 0, 0.52], size: [0.62, 0.56, 2.5], turn: [90, 0, 0], color: '#c8452f'}
  - {shape: cylinder, at: [-0.55, 1.22, -0.6], size: [0.7, 0.7, 0.14], turn: [90, 0, 0], color: '#4a3526', mirror: true}
  - {shape: cylinder, at: [0.15, 1.22, -0.6], size: [0.7, 0.7, 0.14], turn: [90, 0, 0], color: '#4a3526', mirror: true}
