category: ornaments
things:
  - {kind: post, height: -0.3, size: [2, 2, 1.3], color: '#dcb752'}
look:
  - {shape: dome, at: [0, 0, 1.5], size: [2.2, 2.2, 1.2], color: '#e6c45f'}
