name: Straw bale
about: Light cover that stacks, and does not last.
category: breakable
kind: crate
size: [0.8, 1.4, 0.7]
color: '#dcb752'
strength: 300
look:
  - {shape: box, size: [0.8, 1.4, 0.7], color: '#dcb752'}
  - {shape: box, at: [0, 0.38, 0], size: [0.83, 0.06, 0.73], color: '#8b6239', mirror: true}
  - {shape: cone, at: [0.15, 0.72, 0.1], size: [0.12, 0.12, 0.3], turn: [-80, 0, 0], color: '#ecd07a', mirror: true}
