name: Lava pool
about: It burns fast, and sets them alight.
category: hazards
kind: area
size: [4, 4, 0.8]
height: -0.2
hurts: {per_second: 60, ignites: 3, flames: true}
look:
  - {shape: box, at: [0, 0, -0.3], size: [4.3, 4.3, 0.3], color: '#35292f'}
  - {shape: box, at: [0, 0, -0.26], size: [3.9, 3.9, 0.3], color: '#ff5a14', paint: glow}
  - {shape: cylinder, at: [0.7, 0.6, -0.1], size: [1.3, 0.9, 0.05], color: '#ffb02e', paint: glow}
  - {shape: cylinder, at: [-0.9, -0.8, -0.1], size: [1, 1.3, 0.05], color: '#ffb02e', paint: glow}
  - {shape: dome, at: [-0.9, 1, -0.06], size: [0.8, 0.6, 0.14], color: '#4a2420'}
  - {shape: dome, at: [1.1, -1, -0.06], size: [0.6, 0.8, 0.14], color: '#4a2420'}
