category: buildings
things:
  - {kind: box, height: -0.6, size: [5, 7, 3.6], color: '#efe3c8'}
  - {kind: ramp, at: [-1.5, 0], height: 3, size: [3, 7.8, 2.5], mirror: x, color: '#b5563a'}
look:
  - {shape: box, at: [2.5, 0, 1], size: [0.12, 1.1, 2], color: '#5d3d25'}
  - {shape: box, at: [0, 2.1, 1.7], size: [5.1, 0.9, 0.9], color: '#5e87a3', mirror: true}
  - {shape: box, at: [0, 0, 1.7], size: [1, 7.1, 0.9], color: '#5e87a3'}
  - {shape: box, at: [2.45, 3.45, 1.4], size: [0.25, 0.25, 3.2], color: '#6b4a30', mirror: true}
  - {shape: box, at: [-2.45, 3.45, 1.4], size: [0.25, 0.25, 3.2], color: '#6b4a30', mirror: true}
  - {shape: box, at: [-0.9, 2, 5.1], size: [0.7, 0.7, 1.8], color: '#9a9188'}
