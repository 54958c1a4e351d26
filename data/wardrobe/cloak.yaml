name: Cloak
slot: back
look:
  - {shape: skirt, on: torso, at: [-0.16, 0, -0.22], size: [0.34, 0.8, 0.9], turn: [0, 8, 0], color: "#5a2d8a"}
