name: Roundabout
about: A floor that turns under their feet.
category: moving
kind: platform
size: [6, 6, 0.2]
height: 0.05
moves: {spin: 40}
look:
  - {shape: box, at: [1.5, 1.5, 0], size: [3, 3, 0.2], color: '#c8452f'}
  - {shape: box, at: [1.5, -1.5, 0], size: [3, 3, 0.2], color: '#faf4e4'}
  - {shape: box, at: [-1.5, 1.5, 0], size: [3, 3, 0.2], color: '#faf4e4'}
  - {shape: box, at: [-1.5, -1.5, 0], size: [3, 3, 0.2], color: '#c8452f'}
  - {shape: dome, at: [0, 0, 0.2], size: [1, 1, 0.25], color: '#e3b23c', paint: metal}
  - {shape: sphere, at: [2.8, 2.8, 0.15], size: [0.3, 0.3, 0.3], color: '#e3b23c', mirror: true, paint: metal}
  - {shape: sphere, at: [-2.8, 2.8, 0.15], size: [0.3, 0.3, 0.3], color: '#e3b23c', mirror: true, paint: metal}
