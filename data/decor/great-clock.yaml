look:
  - {shape: box, at: [-0.9, 0, -2], size: [1.6, 3, 14], color: '#cfc3d9'}
  - {shape: cylinder, at: [0, 0, 5], size: [7.6, 7.6, 0.8], turn: [0, 90, 0], color: '#e3b23c', paint: metal}
  - {shape: cylinder, at: [0.1, 0, 5], size: [6.7, 6.7, 0.7], turn: [0, 90, 0], color: '#fff4d6', glow: 0.5}
  - {shape: box, at: [0.45, 0, 5], size: [0.06, 0.22, 6.2], color: '#4a3d66'}
  - {shape: box, at: [0.45, 0, 5], size: [0.06, 6.2, 0.22], color: '#4a3d66'}
  - {shape: box, at: [0.45, 0, 5], size: [0.06, 0.12, 6.2], turn: [30, 0, 0], color: '#4a3d66', mirror: true}
  - {shape: box, at: [0.45, 0, 5], size: [0.06, 0.12, 6.2], turn: [60, 0, 0], color: '#4a3d66', mirror: true}
  - {shape: cylinder, at: [0.2, 0, 5], size: [5, 5, 0.64], turn: [0, 90, 0], color: '#fff4d6', glow: 0.5}
  - {shape: blade, at: [0.6, 0.6, 5.5], size: [0.08, 0.4, 1.8], turn: [-50, 0, 0], color: '#4a3d66'}
  - {shape: sphere, at: [0.65, 0, 5], size: [0.5, 0.5, 0.5], color: '#e3b23c', paint: metal}
things:
  - kind: box
    at: [0.85, 0]
    height: 5
    size: [0.08, 0.25, 2.6]
    moves: {spin: -24, axis: x, pivot: [0, 0, -1.3]}
    look: [{shape: blade, size: [0.08, 0.32, 2.6], color: '#4a3d66'}]
