name: Lookout
about: A timber deck for archers, with its own ramp.
category: fort
things:
  - {kind: platform, height: 2.2, size: [4, 4, 0.3]}
  - {kind: post, at: [1.75, 1.75], height: -1, size: [0.35, 0.35, 4.5], mirror: xy}
  - {kind: ramp, at: [-4.75, 0], size: [5.5, 2, 2.5], color: '#a07446'}
look:
  - {shape: box, at: [0, 1.8, 3.2], size: [3.6, 0.12, 0.14], color: '#7d5733', mirror: true}
  - {shape: box, at: [1.8, 0, 3.2], size: [0.12, 3.6, 0.14], color: '#7d5733'}
  - {shape: box, at: [1.95, 0, 2.1], size: [0.05, 1.4, 1.3], color: '#7b3f8c'}
  - {shape: box, at: [0, 1.75, 1.1], size: [3.9, 0.12, 0.16], turn: [0, 28, 0], color: '#6b4a30', mirror: true}
