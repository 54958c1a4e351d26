name: Gas mask
slot: face
look:
  - {shape: cylinder, on: head, at: [0.19, 0, -0.1], size: [0.14, 0.14, 0.18], turn: [0, 112, 0], color: "#4c5548"}
  - {shape: cylinder, on: head, at: [0.13, 0.12, -0.12], size: [0.11, 0.11, 0.08], turn: [-55, 112, 0], color: "#b9c0c9", paint: metal, mirror: true}
