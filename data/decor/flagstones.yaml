about: Four metres of path, for level ground.
category: ornaments
look:
  - {shape: cylinder, at: [-1.4, 0.4, 0], size: [1.2, 1, 0.04], color: '#c4bca6'}
  - {shape: cylinder, at: [-0.6, -0.55, 0], size: [1, 0.9, 0.04], color: '#b3ac98'}
  - {shape: cylinder, at: [0.45, 0.35, 0], size: [1.1, 1.2, 0.04], color: '#bab39f'}
  - {shape: cylinder, at: [1.45, -0.4, 0], size: [0.9, 1, 0.04], color: '#ccc4ae'}
