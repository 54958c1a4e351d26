name: Sailor's hat
slot: hat
look:
  - {shape: dome, on: head, at: [-0.02, 0, 0.16], size: [0.26, 0.26, 0.14], turn: [10, -10, 0], color: "#f7f7f2"}
  - {shape: skirt, on: head, at: [-0.015, 0, 0.15], size: [0.38, 0.38, 0.1], turn: [190, -10, 0], color: "#f7f7f2"}
