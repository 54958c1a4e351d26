# A small sun in its rings, for the sky.
name: Great orrery
look:
  - {shape: sphere, size: [6, 6, 6], color: '#ffd76a', glow: 0.7}
  - {shape: ring, size: [13, 13, 0.7], turn: [68, 0, 18], color: '#f0bd45', paint: metal}
  - {shape: ring, size: [19, 19, 0.7], turn: [20, 24, 0], color: '#f6eedd'}
  - {shape: sphere, at: [8.4, 0, -3.7], size: [2, 2, 2], color: '#8ceaf0', glow: 0.3}
  - {shape: sphere, at: [-8.4, 0, 3.7], size: [1.5, 1.5, 1.5], color: '#c7a4f7', glow: 0.3}
  - {shape: cone, at: [0, 0, -8.3], size: [2.6, 2.6, 6], color: '#f6eedd'}
  - {shape: cylinder, at: [0, 0, -11.3], size: [8, 8, 0.7], color: '#dcd0c2'}
  - {shape: cylinder, at: [0, 0, -11.8], size: [14, 14, 0.6], color: '#4fa389'}
  - {shape: cone, at: [0, 0, -19], size: [13.6, 13.6, 14], turn: [180, 0, 0], color: '#7a6c96'}
