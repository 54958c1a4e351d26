name: Red beard
slot: beard
look:
  - {shape: cone, on: head, at: [0.12, 0, -0.2], size: [0.18, 0.28, 0.3], turn: [180, 0, 0], color: "#d0652a"}
