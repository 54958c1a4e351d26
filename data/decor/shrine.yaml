category: buildings
things:
  - {kind: box, size: [3.4, 3.4, 5.6], color: '#f1e6d0'}
look:
  - {shape: box, at: [0, 0, 0.15], size: [4.4, 4.4, 0.3], color: '#a3a29b'}
  - {shape: box, at: [1.7, 1.7, 2.8], size: [0.3, 0.3, 5.6], color: '#b8402f', mirror: true}
  - {shape: box, at: [-1.7, 1.7, 2.8], size: [0.3, 0.3, 5.6], color: '#b8402f', mirror: true}
  - {shape: box, at: [1.7, 0, 1.2], size: [0.1, 1.3, 2], color: '#b8402f'}
  - {shape: cone, at: [0, 0, 3.7], size: [7.6, 7.6, 1.7], color: '#41586b'}
  - {shape: cone, at: [0, 0, 6.5], size: [6.2, 6.2, 2], color: '#41586b'}
  - {shape: cone, at: [0, 0, 8.1], size: [0.35, 0.35, 1.8], color: '#e8c04c', paint: metal}
