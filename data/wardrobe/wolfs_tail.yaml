name: Wolf's tail
slot: waist
look:
  - {shape: sphere, on: pelvis, at: [-0.27, 0, -0.1], size: [0.14, 0.14, 0.42], turn: [0, 50, 0], color: "#6a5a52"}
