extends: club
name: Clipboard
mass: 1.6
length: 0.55
radius: 0.08
multiplier: 1.6
carry: {at: [0.24, 0.1, -0.3], turn: [0, 10, 0]}
look_length: 0.55
look:
  - {shape: box, at: [0, 0, 0.28], size: [0.025, 0.38, 0.54], color: "#a9772f"}
  - {shape: box, at: [0, 0, 0.27], size: [0.035, 0.31, 0.43], color: "#f7f7f2"}
  - {shape: box, at: [0, 0, 0.51], size: [0.06, 0.15, 0.07], color: "#b9c0c9", paint: metal}
