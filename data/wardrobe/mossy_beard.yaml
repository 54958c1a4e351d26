name: Mossy beard
slot: beard
look:
  - {shape: cone, on: head, at: [0.13, 0, -0.2], size: [0.16, 0.24, 0.26], turn: [180, 0, 0], color: "#5d8a3a"}
