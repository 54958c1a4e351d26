extends: wisp_wand
name: Crystal ball
length: 0.25
hold: {at: [0.44, 0.08, -0.1], turn: [0, 90, 0]}
carry: {at: [0.36, 0.08, -0.24], turn: [0, 0, 0]}
aim: seance
reload: listen_beyond
look_length: 0.25
look:
  - {shape: skirt, at: [0, 0, 0.05], size: [0.2, 0.2, 0.09], color: "#e0b13e", paint: metal}
  - {shape: sphere, at: [0, 0, 0.21], size: [0.3, 0.3, 0.3], color: "#9de8ff", glow: 0.5, opacity: 0.45}
  - {shape: sphere, at: [0, 0, 0.21], size: [0.13, 0.13, 0.13], color: "#d6fff0", paint: glow}
