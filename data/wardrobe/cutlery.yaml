name: Cutlery
slot: back
look:
  - {shape: cylinder, on: torso, at: [-0.24, 0.08, 0.28], size: [0.025, 0.03, 0.6], turn: [-20, -10, 0], color: "#d3d9e0", paint: metal}
  - {shape: sphere, on: torso, at: [-0.29, 0.18, 0.58], size: [0.03, 0.1, 0.18], turn: [-20, -10, 0], color: "#d3d9e0", paint: metal}
  - {shape: blade, on: torso, at: [-0.24, -0.12, 0.32], size: [0.02, 0.08, 0.6], turn: [25, -10, 0], color: "#d3d9e0", paint: metal}
  - {shape: cylinder, on: torso, at: [-0.2, 0, -0.02], size: [0.26, 0.22, 0.06], turn: [0, 90, 0], color: "#33363b", paint: metal}
