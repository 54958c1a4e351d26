name: Bow tie
slot: neck
look:
  - {shape: cone, on: torso, at: [0.16, 0.05, 0.18], size: [0.05, 0.1, 0.1], turn: [90, 0, 0], color: "#ffd93a", mirror: true}
