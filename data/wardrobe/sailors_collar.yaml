name: Sailor's collar
slot: neck
look:
  - {shape: box, on: torso, at: [-0.13, 0, 0.16], size: [0.12, 0.3, 0.16], turn: [0, 25, 0], color: "#23304f"}
  - {shape: cone, on: torso, at: [0.17, 0, 0.1], size: [0.05, 0.14, 0.17], turn: [180, 0, 0], color: "#23304f"}
