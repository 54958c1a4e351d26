name: Bulrushes
slot: back
look:
  - {shape: cylinder, on: torso, at: [-0.2, 0.1, 0.3], size: [0.02, 0.02, 1], turn: [-14, -6, 0], color: "#5d8a3a", mirror: true}
  - {shape: capsule, on: torso, at: [-0.25, 0.22, 0.8], size: [0.07, 0.07, 0.24], turn: [-14, -6, 0], color: "#5b3a22", mirror: true}
  - {shape: cylinder, on: torso, at: [-0.2, 0, 0.4], size: [0.02, 0.02, 1.1], turn: [0, -6, 0], color: "#5d8a3a"}
  - {shape: capsule, on: torso, at: [-0.26, 0, 0.95], size: [0.07, 0.07, 0.24], color: "#5b3a22"}
