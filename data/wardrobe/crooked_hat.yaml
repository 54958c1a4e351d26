name: Crooked hat
slot: hat
look:
  - {shape: cone, on: head, at: [-0.12, 0, 0.22], size: [0.38, 0.36, 0.42], turn: [0, -35, 0], color: "#4a3560"}
