name: Portcullis
about: A gate for a 3 m gateway. Each `start` raises it or lowers it, unless it is broken down first.
category: fort
kind: wall
size: [0.25, 2.9, 3.2]
height: 0.03
color: '#5b4634'
strength: 6000
stopped: true
moves: {slide: [0, 0, 3.1], seconds: 2.5, once: true}
look:
  - {shape: box, at: [0, 0.27, 0], size: [0.2, 0.14, 3.2], color: '#5b4634', mirror: true}
  - {shape: box, at: [0, 0.82, 0], size: [0.2, 0.14, 3.2], color: '#5b4634', mirror: true}
  - {shape: box, at: [0, 1.37, 0], size: [0.2, 0.14, 3.2], color: '#5b4634', mirror: true}
  - {shape: box, at: [0, 0, -1.1], size: [0.25, 2.9, 0.14], color: '#4a4546', paint: metal}
  - {shape: box, at: [0, 0, -0.3], size: [0.25, 2.9, 0.14], color: '#4a4546', paint: metal}
  - {shape: box, at: [0, 0, 0.5], size: [0.25, 2.9, 0.14], color: '#4a4546', paint: metal}
  - {shape: box, at: [0, 0, 1.3], size: [0.25, 2.9, 0.14], color: '#4a4546', paint: metal}
