category: ornaments
things:
  - {kind: post, size: [0.6, 0.6, 0.8], color: '#f4f8fc'}
look:
  - {shape: sphere, at: [0, 0, 0.45], size: [1.15, 1.15, 1.05], color: '#f4f8fc'}
  - {shape: sphere, at: [0, 0, 1.2], size: [0.8, 0.8, 0.75], color: '#f4f8fc'}
  - {shape: sphere, at: [0, 0, 1.75], size: [0.55, 0.55, 0.55], color: '#f4f8fc'}
  - {shape: cone, at: [0.4, 0, 1.75], size: [0.1, 0.1, 0.35], turn: [0, 90, 0], color: '#ee7d2b'}
  - {shape: sphere, at: [0.23, 0.1, 1.86], size: [0.07, 0.07, 0.07], color: '#222222', mirror: true}
  - {shape: cylinder, at: [0, 0, 2.12], size: [0.38, 0.38, 0.35], color: '#33343a'}
