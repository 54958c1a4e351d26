name: Ballet bun
slot: hair
look:
  - {shape: dome, on: head, at: [-0.03, 0, 0.1], size: [0.33, 0.34, 0.16], turn: [0, -25, 0], color: "#5b2a1a"}
  - {shape: sphere, on: head, at: [-0.03, 0, 0.2], size: [0.13, 0.13, 0.13], color: "#5b2a1a"}
