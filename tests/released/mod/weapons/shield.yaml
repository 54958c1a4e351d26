name: Shield
kind: shield
mass: 4
length: 0.56
butt: 0.56
width: 0.72
radius: 0.035
cover: 3
hold: {at: [0.36, 0.16, -0.3], turn: [0, 0, 0]}
look_length: 0.56
look:
  - {shape: box, at: [0.09, 0, 0], size: [0.05, 0.72, 1.12], color: "#6d737d", paint: metal}
  - {shape: box, at: [0.105, 0, 0], size: [0.05, 0.63, 1.03], paint: team}
  - {shape: box, at: [0.11, 0, 0], size: [0.05, 0.1, 1.03], color: "#f1e6c8"}
  - {shape: box, at: [0.111, 0, 0.12], size: [0.05, 0.63, 0.1], color: "#f1e6c8"}
  - {shape: dome, at: [0.175, 0, 0.12], size: [0.24, 0.24, 0.09], turn: [0, 90, 0], color: "#e0b13e", paint: metal}
  - {shape: box, at: [0.065, 0, 0], size: [0.02, 0.66, 1.06], color: "#9a6a3a"}
