name: Wisp
slot: hair
look:
  - {shape: cone, on: head, at: [-0.2, 0, 0.16], size: [0.26, 0.26, 0.5], turn: [0, -60, 0], color: "#dfeef0"}
