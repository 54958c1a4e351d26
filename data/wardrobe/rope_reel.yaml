name: Rope reel
slot: back
look:
  - {shape: cylinder, on: torso, at: [-0.27, 0, 0.04], size: [0.34, 0.34, 0.4], turn: [90, 0, 0], color: "#d8c08a"}
  - {shape: cylinder, on: torso, at: [-0.27, 0.21, 0.04], size: [0.52, 0.52, 0.04], turn: [90, 0, 0], color: "#9a6a3a", mirror: true}
