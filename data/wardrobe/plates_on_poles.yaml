name: Plates on poles
slot: back
look:
  - {shape: cylinder, on: torso, at: [-0.165, 0.29, 0.4], size: [0.025, 0.025, 0.9], turn: [0, 28, 94], color: "#9a6a3a"}
  - {shape: skirt, on: torso, at: [-0.18, 0.5, 0.82], size: [0.42, 0.42, 0.05], turn: [174, 5, 0], color: "#f7f7f2"}
  - {shape: ring, on: torso, at: [-0.18, 0.5, 0.845], size: [0.44, 0.44, 0.025], turn: [174, 5, 0], color: "#3f6fc4"}
  - {shape: cylinder, on: torso, at: [-0.165, -0.28, 0.33], size: [0.025, 0.025, 0.77], turn: [0, 31, -94], color: "#9a6a3a"}
  - {shape: skirt, on: torso, at: [-0.18, -0.48, 0.68], size: [0.42, 0.42, 0.05], turn: [174, 5, 0], color: "#f7f7f2"}
  - {shape: ring, on: torso, at: [-0.18, -0.48, 0.705], size: [0.44, 0.44, 0.025], turn: [174, 5, 0], color: "#3f6fc4"}
