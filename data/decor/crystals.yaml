name: Crystals
about: They glow, and are in nobody's way.
category: ornaments
look:
  - {shape: cone, at: [0, 0, 1.2], size: [0.9, 0.9, 2.8], turn: [5, 7, 0], color: '#8ceaf0', glow: 0.35}
  - {shape: cone, at: [0.6, 0.25, 0.65], size: [0.65, 0.65, 1.7], turn: [-10, 28, 0], color: '#c7a4f7', glow: 0.25}
  - {shape: cone, at: [-0.4, -0.45, 0.5], size: [0.55, 0.55, 1.4], turn: [28, -20, 0], color: '#a9d3fa', glow: 0.25}
  - {shape: dome, at: [0, 0, 0.1], size: [1.7, 1.5, 0.4], color: '#7a6c96'}
