name: Widow's peak
slot: hair
look:
  - {shape: dome, on: head, at: [-0.025, 0, 0.105], size: [0.32, 0.33, 0.15], turn: [0, -20, 0], color: "#1d1a26"}
  - {shape: cone, on: head, at: [0.118, 0, 0.11], size: [0.04, 0.11, 0.1], turn: [180, -35, 0], color: "#1d1a26"}
