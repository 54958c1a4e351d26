name: Quiver
slot: back
look:
  - {shape: cylinder, on: torso, at: [-0.21, 0, 0.02], size: [0.11, 0.11, 0.48], turn: [20, 0, 0], color: "#6b4423"}
  - {shape: cone, on: torso, at: [-0.21, -0.1, 0.3], size: [0.13, 0.13, 0.16], turn: [200, 0, 0], color: "#f1ead6"}
