name: Birch
about: A slim, pale tree.
category: nature
things:
  - {kind: post, height: -0.4, size: [0.3, 0.3, 4.6], color: '#ece8dc'}
look:
  - {shape: sphere, at: [0, 0, 5], size: [2.4, 2.4, 3.6], color: '#9cc653'}
  - {shape: sphere, at: [0.6, 0.4, 4], size: [1.8, 1.8, 2], color: '#8ab847'}
  - {shape: sphere, at: [-0.6, -0.4, 4.3], size: [1.6, 1.6, 2], color: '#abd162'}
  - {shape: cylinder, at: [0, 0, 0.7], size: [0.32, 0.32, 0.09], color: '#3d3a3c'}
  - {shape: cylinder, at: [0, 0, 1.5], size: [0.32, 0.32, 0.09], color: '#3d3a3c'}
  - {shape: cylinder, at: [0, 0, 2.2], size: [0.32, 0.32, 0.09], color: '#3d3a3c'}
