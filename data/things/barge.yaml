name: Barge
about: A ferry that goes 6 m forward and back.
category: moving
kind: platform
size: [8, 12, 0.6]
moves: {slide: [6, 0, 0], seconds: 5, pause: 7}
look:
  - {shape: box, size: [8, 12, 0.58], color: '#4b4450'}
  - {shape: box, at: [0, 1, 0.28], size: [7.6, 1.9, 0.04], color: '#93826f', mirror: true}
  - {shape: box, at: [0, 3, 0.28], size: [7.6, 1.9, 0.04], color: '#85745f', mirror: true}
  - {shape: box, at: [0, 4.85, 0.28], size: [7.6, 1.6, 0.04], color: '#9b8a76', mirror: true}
  - {shape: box, at: [0, 5.87, 0.2], size: [8.04, 0.3, 0.26], color: '#c9932f', paint: metal, mirror: true}
  - {shape: wedge, at: [0, 6.3, -0.05], size: [0.7, 8, 0.5], turn: [0, 0, -90], color: '#39333d', mirror: true}
  - {shape: cylinder, at: [-3.7, 6, 1.1], size: [0.12, 0.12, 1.9], color: '#2c2830', mirror: true}
  - {shape: sphere, at: [-3.7, 6, 2.2], size: [0.45, 0.45, 0.55], color: '#ffcf6b', paint: glow, mirror: true}
  - {shape: cone, at: [3.4, 6.15, 0.85], size: [0.4, 0.4, 1.4], turn: [0, 35, 0], color: '#f0e7d3', mirror: true}
