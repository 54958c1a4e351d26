name: Standing stones
category: buildings
things:
  - {kind: box, height: -0.5, size: [0.8, 0.9, 4], at: [0, 1.4], mirror: y, color: '#a3a29b'}
  - {kind: box, height: 3.5, size: [0.95, 4.2, 0.7], color: '#94948e'}
