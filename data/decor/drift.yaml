name: Snowdrift
category: nature
look:
  - {shape: dome, at: [0, 0, 0.1], size: [2.2, 1.3, 0.3], color: '#d3e3f3'}
  - {shape: dome, at: [0.9, 0.6, 0.08], size: [1.2, 0.9, 0.22], color: '#f8fbff'}
  - {shape: blade, at: [-0.5, 0.2, 0.3], size: [0.18, 0.18, 0.6], turn: [12, -15, 0], color: '#9fdcf4', opacity: 0.8}
  - {shape: blade, at: [-0.3, 0.1, 0.25], size: [0.14, 0.14, 0.4], turn: [-20, 20, 0], color: '#9fdcf4', opacity: 0.8}
