name: Conical hat
slot: hat
look:
  - {shape: cone, on: head, at: [0, 0, 0.19], size: [0.74, 0.74, 0.2], color: "#d9b95c"}
