name: Snowball
about: Heavy enough to flatten whoever takes the wall from under it.
category: moving
kind: ball
size: [1.6, 1.6, 1.6]
mass: 220
color: '#f6fbff'
strength: 5000
hurts: {impact: 1}
look:
  - {shape: sphere, size: [1.6, 1.6, 1.6], color: '#f6fbff'}
  - {shape: sphere, at: [0.27, -0.7, 0.25], size: [0.17, 0.17, 0.17], color: '#2c2a2a'}
  - {shape: sphere, at: [-0.27, -0.7, 0.25], size: [0.17, 0.17, 0.17], color: '#2c2a2a'}
  - {shape: cone, at: [0, -1, 0], size: [0.2, 0.2, 0.6], turn: [90, 0, 0], color: '#f08a24'}
  - {shape: cylinder, at: [0, 0, 0.76], size: [0.9, 0.9, 0.06], color: '#2c2a2a'}
  - {shape: cylinder, at: [0, 0, 0.98], size: [0.56, 0.56, 0.44], color: '#2c2a2a'}
  - {shape: cylinder, at: [0, 0, 0.85], size: [0.58, 0.58, 0.1], color: '#c8452f'}
