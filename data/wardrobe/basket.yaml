name: Basket
slot: waist
look:
  - {shape: cylinder, on: pelvis, at: [0, 0, -0.08], size: [0.52, 0.56, 0.32], color: "#d9b95c"}
