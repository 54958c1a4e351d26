name: Bonfire
about: Burns whoever is pushed in, and lights any keg that rolls there.
category: hazards
kind: area
size: [2, 2, 1]
hurts: {per_second: 30, ignites: 3, flames: true}
look:
  - {shape: cylinder, at: [0, 0, -0.47], size: [2.3, 2.3, 0.08], color: '#2c2321'}
  - {shape: dome, at: [0, 0, -0.38], size: [1.6, 1.6, 0.2], color: '#ff7a22', paint: glow}
  - {shape: ring, at: [0, 0, -0.4], size: [2.5, 2.5, 0.28], color: '#77706a'}
  - {shape: cylinder, at: [0, 0, -0.25], size: [0.2, 0.2, 1.7], turn: [80, 0, 30], color: '#3d2a1e', mirror: true}
  - {shape: cylinder, at: [0, 0, -0.15], size: [0.2, 0.2, 1.7], turn: [0, 82, 0], color: '#33241a'}
  - {shape: cone, at: [0, 0, 0.15], size: [0.8, 0.8, 1.1], color: '#ff9530', paint: glow}
  - {shape: cone, at: [0.1, 0.3, -0.05], size: [0.5, 0.5, 0.7], color: '#ffdb5e', paint: glow, mirror: true}
