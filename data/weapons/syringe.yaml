extends: handbell
name: Syringe
hold: {at: [0.32, -0.12, -0.18], turn: [0, 15, 0]}
look:
  - {shape: cylinder, at: [0, 0, -0.14], size: [0.18, 0.18, 0.03], color: "#d3d9e0", paint: metal}
  - {shape: cylinder, size: [0.04, 0.04, 0.28], color: "#d3d9e0", paint: metal}
  - {shape: cylinder, at: [0, 0, 0.1], size: [0.28, 0.28, 0.035], color: "#d3d9e0", paint: metal}
  - {shape: cylinder, at: [0, 0, 0.32], size: [0.19, 0.19, 0.42], color: "#ff9ad0", glow: 0.4}
  - {shape: cone, at: [0, 0, 0.73], size: [0.05, 0.05, 0.4], color: "#d3d9e0", paint: metal}
