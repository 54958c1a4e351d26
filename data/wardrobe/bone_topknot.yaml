name: Bone topknot
slot: hair
look:
  - {shape: dome, on: head, at: [-0.03, 0, 0.12], size: [0.33, 0.34, 0.15], turn: [0, -22, 0], color: "#4b2e1a"}
  - {shape: cone, on: head, at: [-0.02, 0, 0.26], size: [0.13, 0.13, 0.16], turn: [180, 0, 0], color: "#4b2e1a"}
  - {shape: capsule, on: head, at: [-0.02, 0, 0.22], size: [0.05, 0.05, 0.3], turn: [90, 0, 0], color: "#f1ead6"}
