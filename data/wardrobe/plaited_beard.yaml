name: Plaited beard
slot: beard
look:
  - {shape: capsule, on: head, at: [0.13, 0.08, -0.2], size: [0.06, 0.06, 0.3], color: "#d9b95c", mirror: true}
