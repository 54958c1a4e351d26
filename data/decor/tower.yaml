category: fort
things:
  - {kind: box, height: -1, size: [4, 4, 10], color: '#c2b8a5'}
look:
  - {shape: box, at: [0, 0, 9.1], size: [4.7, 4.7, 0.7], color: '#aaa08e'}
  - {shape: cone, at: [0, 0, 11.4], size: [5.6, 5.6, 4], color: '#b5563a'}
  - {shape: box, at: [0, 0, 6.8], size: [4.06, 0.4, 1.3], color: '#3c3630'}
  - {shape: box, at: [0, 0, 6.8], size: [0.4, 4.06, 1.3], color: '#3c3630'}
  - {shape: box, at: [0, 0, 4.9], size: [4.14, 4.14, 0.22], color: '#aaa08e'}
  - {shape: cylinder, at: [0, 0, 14], size: [0.07, 0.07, 1.8], color: '#6b4a30'}
  - {shape: box, at: [0, 0.6, 14.5], size: [0.03, 1.2, 0.6], color: '#f0c23e'}
