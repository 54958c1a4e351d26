category: ornaments
look:
  - {shape: cylinder, at: [0, 0, 1.3], size: [0.1, 0.1, 2.6], color: '#5d3d25'}
  - {shape: box, at: [-0.3, 0, 2.5], size: [0.8, 0.07, 0.07], color: '#5d3d25'}
  - {shape: sphere, at: [-0.6, 0, 2.18], size: [0.42, 0.42, 0.55], color: '#ffb454', paint: glow}
