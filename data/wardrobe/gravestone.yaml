name: Gravestone
slot: back
look:
  - {shape: box, on: torso, at: [-0.3, 0, 0.2], size: [0.14, 0.85, 0.8], color: "#8b8880"}
  - {shape: cylinder, on: torso, at: [-0.3, 0, 0.6], size: [0.68, 0.85, 0.14], turn: [0, 90, 0], color: "#8b8880"}
