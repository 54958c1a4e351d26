about: A plate of cooled lava.
look:
  - {shape: cylinder, size: [2, 1.4, 0.16], color: '#4a2420'}
  - {shape: cylinder, at: [1.1, 0.7, 0], size: [1, 0.8, 0.12], color: '#6b2a1c'}
  - {shape: cylinder, at: [0.2, 0.1, -0.03], size: [3.2, 2.3, 0.1], color: '#ffc040', paint: glow}
