name: Heather
about: A low clump in flower.
category: nature
look:
  - {shape: dome, at: [0, 0, 0.14], size: [0.95, 0.9, 0.4], color: '#a77fd1'}
  - {shape: dome, at: [0.5, 0.25, 0.1], size: [0.65, 0.65, 0.3], color: '#cba3e6'}
  - {shape: dome, at: [-0.3, 0.45, 0.08], size: [0.55, 0.55, 0.24], color: '#8f6dc0'}
