name: Knitted bun
slot: hair
look:
  - {shape: dome, on: head, at: [-0.03, 0, 0.12], size: [0.35, 0.36, 0.17], turn: [0, -25, 0], color: "#9a9a9a"}
  - {shape: sphere, on: head, at: [-0.1, 0, 0.27], size: [0.2, 0.2, 0.2], color: "#9a9a9a"}
  - {shape: capsule, on: head, at: [-0.1, 0, 0.28], size: [0.025, 0.025, 0.4], turn: [75, 0, 0], color: "#f1ead6"}
