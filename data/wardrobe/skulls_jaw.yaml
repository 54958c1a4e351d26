name: Skull's jaw
slot: face
look:
  - {shape: box, on: head, at: [0.08, 0, -0.14], size: [0.15, 0.17, 0.08], color: "#f1ead6"}
  - {shape: box, on: head, at: [0.15, 0, -0.1], size: [0.02, 0.14, 0.015], color: "#24222b"}
