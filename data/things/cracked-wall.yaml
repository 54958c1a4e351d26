name: Cracked wall
about: Old masonry that a giant or a catapult brings down.
category: breakable
kind: wall
size: [0.9, 4, 3.4]
height: -0.8
color: '#b0a795'
strength: 5000
pieces: 18
look:
  - {shape: box, at: [0, 0, -0.3], size: [0.9, 4, 2.8], color: '#b0a795'}
  - {shape: box, at: [0, -1.05, 1.35], size: [0.9, 1.9, 0.7], color: '#bcb3a1'}
  - {shape: box, at: [0, 1.4, 1.3], size: [0.88, 1.2, 0.5], color: '#a69d8b'}
  - {shape: box, at: [0, 0.4, 1.2], size: [0.8, 0.7, 0.4], turn: [12, 0, 8], color: '#bcb3a1'}
  - {shape: box, at: [0, 0.15, 0.6], size: [0.93, 0.08, 1.1], turn: [25, 0, 0], color: '#4d463e'}
  - {shape: box, at: [0, 0.2, -0.25], size: [0.93, 0.08, 0.9], turn: [-28, 0, 0], color: '#4d463e'}
  - {shape: sphere, at: [0, -1.3, -0.7], size: [1.15, 1.1, 0.8], color: '#6f9a4a'}
  - {shape: box, at: [0, 1.3, 0], size: [0.95, 0.9, 0.4], color: '#c4bba9'}
