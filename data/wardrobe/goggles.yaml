name: Goggles
slot: face
look:
  - {shape: ring, on: head, at: [0.16, 0.072, 0.02], size: [0.16, 0.16, 0.035], turn: [0, 90, 0], color: "#2b2d33", mirror: true}
