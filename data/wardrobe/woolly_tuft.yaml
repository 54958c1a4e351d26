name: Woolly tuft
slot: hair
skeleton: beast
look:
  - {shape: sphere, on: head, at: [-0.05, 0, 0.5], size: [0.8, 0.8, 0.5], color: "#6e4a2c"}
