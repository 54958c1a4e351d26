name: Long beard
slot: beard
look:
  - {shape: cone, on: head, at: [0.13, 0, -0.26], size: [0.2, 0.3, 0.42], turn: [180, 0, 0], color: "#f7f7f2"}
