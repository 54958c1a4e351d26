name: Lift
about: It rises three metres, waits, and comes down again.
category: moving
kind: platform
size: [3, 3, 0.2]
height: 0.05
moves: {slide: [0, 0, 3], seconds: 3, pause: 3}
look:
  - {shape: box, size: [2.9, 2.9, 0.2], color: '#b08250'}
  - {shape: box, at: [0, 1.42, 0.01], size: [3, 0.16, 0.22], color: '#e3b23c', mirror: true, paint: metal}
  - {shape: box, at: [1.42, 0, 0.01], size: [0.16, 2.7, 0.22], color: '#e3b23c', paint: metal}
  - {shape: box, at: [-1.42, 0, 0.01], size: [0.16, 2.7, 0.22], color: '#e3b23c', paint: metal}
  - {shape: cylinder, at: [0, 0, -1.7], size: [0.6, 0.6, 3.3], color: '#77706a', paint: metal}
  - {shape: cylinder, at: [0, 0, 0.1], size: [1.2, 1.2, 0.03], color: '#c8452f'}
  - {shape: cylinder, at: [1.4, 1.4, 0.45], size: [0.1, 0.1, 0.8], color: '#6b4a30', mirror: true}
  - {shape: cylinder, at: [-1.4, 1.4, 0.45], size: [0.1, 0.1, 0.8], color: '#6b4a30', mirror: true}
