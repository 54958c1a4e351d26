name: Flying cap
slot: hat
look:
  - {shape: dome, on: head, at: [-0.01, 0, 0.14], size: [0.33, 0.33, 0.13], color: "#4a2f24"}
