name: Walrus
slot: beard
look:
  - {shape: capsule, on: head, at: [0.15, 0.07, -0.06], size: [0.06, 0.06, 0.17], turn: [70, 0, 0], color: "#8a8a90", mirror: true}
