# It grows out of a cliff, the way that it faces.
name: Crystal seam
look:
  - {shape: cone, at: [0.4, 0, 0.9], size: [1.5, 1.5, 4.4], turn: [0, 42, 0], color: '#8ceaf0', glow: 0.45}
  - {shape: cone, at: [0.1, 1.3, 0.1], size: [1.1, 1.1, 3.4], turn: [-25, 55, 0], color: '#c7a4f7', glow: 0.35}
  - {shape: cone, at: [0.1, -1.1, -0.4], size: [1, 1, 3], turn: [28, 68, 0], color: '#a9d3fa', glow: 0.35}
