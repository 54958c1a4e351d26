name: Beak
slot: face
look:
  - {shape: cone, on: head, at: [0.3, 0, -0.06], size: [0.14, 0.14, 0.38], turn: [0, 102, 0], color: "#f1ead6"}
