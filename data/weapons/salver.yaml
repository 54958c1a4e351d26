extends: bashing_shield
name: Salver
hold: {at: [0.34, 0.08, -0.32], turn: [0, 0, 0]}
look:
  - {shape: cylinder, at: [0.08, 0, 0], size: [0.76, 0.76, 0.025], turn: [0, 90, 0], color: "#d3d9e0", paint: metal}
  - {shape: ring, at: [0.09, 0, 0], size: [0.82, 0.82, 0.05], turn: [0, 90, 0], paint: team}
  - {shape: dome, at: [0.2, 0, 0], size: [0.46, 0.46, 0.22], turn: [0, 90, 0], color: "#e6ebf0", paint: metal}
  - {shape: sphere, at: [0.33, 0, 0], size: [0.07, 0.07, 0.07], color: "#e0b13e", paint: metal}
