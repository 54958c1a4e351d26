name: Ginger mop
slot: hair
look:
  - {shape: dome, on: head, at: [-0.02, 0, 0.13], size: [0.36, 0.37, 0.15], turn: [0, -10, 0], color: "#b5602a"}
