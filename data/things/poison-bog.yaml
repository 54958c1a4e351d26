name: Poison bog
about: It looks like a short cut, and they take it.
category: hazards
kind: area
size: [4, 4, 0.8]
height: -0.2
hurts: {per_second: 12, hidden: true}
look:
  - {shape: cylinder, at: [0, 0, -0.3], size: [4.9, 4.9, 0.3], color: '#4a4a2c'}
  - {shape: cylinder, at: [0, 0, -0.27], size: [4.4, 4.4, 0.3], color: '#7fc23a', glow: 0.2}
  - {shape: dome, at: [0.8, 0.5, 0.03], size: [0.6, 0.6, 0.3], color: '#c3f06a', opacity: 0.7}
  - {shape: dome, at: [-0.9, -0.6, -0.007], size: [0.45, 0.45, 0.225], color: '#c3f06a', opacity: 0.7}
  - {shape: dome, at: [-0.3, 1.2, -0.045], size: [0.3, 0.3, 0.15], color: '#c3f06a', opacity: 0.7}
  - {shape: dome, at: [0.9, -1.1, -0.033], size: [0.35, 0.35, 0.175], color: '#c3f06a', opacity: 0.7}
  - {shape: cone, at: [-1, 1.9, 0.3], size: [0.1, 0.1, 1], turn: [-10, 0, 0], color: '#5d6e35', mirror: true}
  - {shape: cone, at: [-0.8, 1.9, 0.3], size: [0.1, 0.1, 1], turn: [-10, 0, 0], color: '#5d6e35', mirror: true}
  - {shape: cone, at: [1.1, 1.9, 0.3], size: [0.1, 0.1, 1], turn: [-10, 0, 0], color: '#5d6e35', mirror: true}
