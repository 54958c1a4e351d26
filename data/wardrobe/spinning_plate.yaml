name: Spinning plate
slot: hat
look:
  - {shape: cylinder, on: head, at: [-0.03, 0, 0.44], size: [0.025, 0.025, 0.48], color: "#9a6a3a"}
  - {shape: skirt, on: head, at: [-0.03, 0, 0.7], size: [0.36, 0.36, 0.05], turn: [174, 5, 0], color: "#f7f7f2"}
  - {shape: ring, on: head, at: [-0.03, 0, 0.725], size: [0.38, 0.38, 0.025], turn: [174, 5, 0], color: "#3f6fc4"}
