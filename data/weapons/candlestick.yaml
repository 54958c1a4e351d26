extends: club
name: Candlestick
mass: 2.4
length: 0.65
cooldown: 0.7
multiplier: 1.2
carry: {at: [0.34, -0.08, -0.12], turn: [0, 0, 0]}
look_length: 0.65
look:
  - {shape: cone, at: [0, 0, -0.08], size: [0.18, 0.18, 0.1], color: "#e0b13e", paint: metal}
  - {shape: cylinder, at: [0, 0, 0.17], size: [0.045, 0.045, 0.52], color: "#e0b13e", paint: metal}
  - {shape: capsule, at: [0, 0, 0.35], size: [0.045, 0.045, 0.42], turn: [90, 0, 0], color: "#e0b13e", paint: metal}
  - {shape: cylinder, at: [0, 0, 0.52], size: [0.06, 0.06, 0.2], color: "#f7f2dc"}
  - {shape: cylinder, at: [0, 0.18, 0.45], size: [0.06, 0.06, 0.18], color: "#f7f2dc", mirror: true}
  - {shape: cone, at: [0, 0, 0.69], size: [0.07, 0.07, 0.14], color: "#ffb030", paint: glow}
  - {shape: cone, at: [0, 0.18, 0.61], size: [0.07, 0.07, 0.14], color: "#ffb030", paint: glow, mirror: true}
