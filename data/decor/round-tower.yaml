name: Round tower
about: A turret for the corner of a wall.
category: fort
things:
  - {kind: post, height: -1.5, size: [3.4, 3.4, 7], color: '#c2b8a5'}
look:
  - {shape: cylinder, at: [0, 0, -0.4], size: [3.9, 3.9, 2.2], color: '#aaa08e'}
  - {shape: cylinder, at: [0, 0, 5.5], size: [4.2, 4.2, 0.7], color: '#aaa08e'}
  - {shape: cone, at: [0, 0, 7.4], size: [4.7, 4.7, 3.2], color: '#4f78a8'}
  - {shape: box, at: [0, 0, 3.3], size: [3.44, 0.3, 1], color: '#3c3630'}
  - {shape: box, at: [0, 0, 3.3], size: [0.3, 3.44, 1], color: '#3c3630'}
  - {shape: cylinder, at: [0, 0, 9.5], size: [0.07, 0.07, 1.5], color: '#6b4a30'}
  - {shape: box, at: [0, 0.5, 9.95], size: [0.03, 1, 0.5], color: '#f0c23e'}
