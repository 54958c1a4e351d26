name: Urn
about: Priceless, and in the way.
category: breakable
kind: crate
size: [0.6, 0.6, 1]
mass: 12
color: '#c9703f'
strength: 60
pieces: 6
look:
  - {shape: sphere, at: [0, 0, -0.08], size: [0.72, 0.72, 0.8], color: '#c9703f'}
  - {shape: cylinder, at: [0, 0, -0.45], size: [0.42, 0.42, 0.1], color: '#a85a32'}
  - {shape: cylinder, at: [0, 0, 0.35], size: [0.3, 0.3, 0.3], color: '#c9703f'}
  - {shape: ring, at: [0, 0, 0.48], size: [0.46, 0.46, 0.09], color: '#a85a32'}
  - {shape: cylinder, at: [0, 0, -0.04], size: [0.73, 0.73, 0.12], color: '#2f3a4d'}
  - {shape: ring, at: [0, 0.3, 0.25], size: [0.3, 0.3, 0.05], turn: [0, 90, 0], color: '#a85a32', mirror: true}
