name: Tree stump
slot: hat
look:
  - {shape: cylinder, on: head, at: [-0.01, 0, 0.25], size: [0.36, 0.36, 0.32], color: "#5b3a22"}
  - {shape: cylinder, on: head, at: [-0.01, 0, 0.41], size: [0.3, 0.3, 0.015], color: "#d8c08a"}
  - {shape: capsule, on: head, at: [-0.01, 0.24, 0.36], size: [0.06, 0.06, 0.32], turn: [-50, 0, 0], color: "#5b3a22"}
  - {shape: sphere, on: head, at: [-0.01, 0.38, 0.5], size: [0.2, 0.2, 0.14], color: "#5d8a3a"}
