name: Fish basket
slot: hat
look:
  - {shape: skirt, on: head, at: [-0.02, 0, 0.25], size: [0.56, 0.56, 0.17], turn: [180, 0, 0], color: "#b98a4a"}
  - {shape: ring, on: head, at: [-0.02, 0, 0.335], size: [0.58, 0.58, 0.04], color: "#9a6a3a"}
  - {shape: sphere, on: head, at: [0.08, 0.1, 0.38], size: [0.04, 0.1, 0.3], color: "#a9c4d4", paint: metal}
  - {shape: cone, on: head, at: [0.08, 0.1, 0.536], size: [0.01, 0.11, 0.09], turn: [180, 0, 0], color: "#a9c4d4", paint: metal}
  - {shape: sphere, on: head, at: [-0.06, -0.12, 0.41], size: [0.04, 0.11, 0.34], color: "#7fa6b8", paint: metal}
  - {shape: cone, on: head, at: [-0.06, -0.12, 0.587], size: [0.02, 0.12, 0.1], turn: [180, 0, 0], color: "#7fa6b8", paint: metal}
  - {shape: sphere, on: head, at: [-0.14, 0.09, 0.36], size: [0.04, 0.09, 0.28], color: "#f09a7a"}
  - {shape: cone, on: head, at: [-0.14, 0.09, 0.506], size: [0.01, 0.1, 0.08], turn: [180, 0, 0], color: "#f09a7a"}
