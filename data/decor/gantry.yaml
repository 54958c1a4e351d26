about: Holds a pendulum from behind, so that nothing stands between it and the camera.
look:
  - {shape: cylinder, at: [0, 7.4, 1.5], size: [0.8, 0.8, 13], color: '#e9e0ee'}
  - {shape: cone, at: [0, 7.4, -6.5], size: [0.8, 0.8, 3], turn: [180, 0, 0], color: '#cfc3d9'}
  - {shape: box, at: [0, 3.6, 7.5], size: [0.45, 8.4, 0.45], color: '#e9e0ee'}
  - {shape: box, at: [0, 6.2, 6.3], size: [0.25, 3.2, 0.25], turn: [-45, 0, 0], color: '#cfc3d9'}
  - {shape: cylinder, at: [0, 7.4, 8.1], size: [1.2, 1.2, 0.3], color: '#e3b23c', paint: metal}
  - {shape: sphere, at: [0, 7.4, 8.7], size: [0.8, 0.8, 0.8], color: '#7df0e2', paint: glow}
