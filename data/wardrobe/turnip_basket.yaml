name: Turnip basket
slot: back
look:
  - {shape: cylinder, on: torso, at: [-0.27, 0, 0], size: [0.26, 0.3, 0.34], color: "#9a6a3a"}
  - {shape: sphere, on: torso, at: [-0.28, 0, 0.21], size: [0.2, 0.2, 0.2], color: "#c9a0d0"}
  - {shape: cone, on: torso, at: [-0.3, 0, 0.4], size: [0.16, 0.16, 0.22], turn: [180, 0, 0], color: "#5d8a3a"}
