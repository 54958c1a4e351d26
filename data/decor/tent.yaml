category: buildings
things:
  - {kind: post, height: -0.3, size: [3.2, 3.2, 2.1], color: '#efe4cb'}
look:
  - {shape: cone, at: [0, 0, 2.7], size: [4, 4, 1.9], color: '#d9a13b'}
  - {shape: box, at: [1.5, 0, 0.75], size: [0.25, 0.9, 1.5], color: '#4a3526'}
  - {shape: cylinder, at: [0, 0, 3.9], size: [0.05, 0.05, 0.9], color: '#6b4a30'}
  - {shape: box, at: [0, 0.3, 4.15], size: [0.02, 0.6, 0.3], color: '#7b3f8c'}
