category: nature
things:
  - {kind: post, height: -0.4, size: [0.45, 0.45, 3.2], color: '#6b4a30'}
look:
  - {shape: cone, at: [0, 0, 3.8], size: [3.6, 3.6, 2.8], color: '#2f6b45'}
  - {shape: cone, at: [0, 0, 5.1], size: [2.8, 2.8, 2.5], color: '#377a4c'}
  - {shape: cone, at: [0, 0, 6.3], size: [1.8, 1.8, 2.1], color: '#428a54'}
