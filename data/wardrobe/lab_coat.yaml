name: Lab coat
slot: legs
look:
  - {shape: skirt, on: pelvis, at: [-0.01, 0, -0.14], size: [0.6, 0.66, 0.58], color: "#e4ead8"}
  - {shape: skirt, on: thigh_l, at: [0, 0, 0.02], size: [0.4, 0.36, 0.54], turn: [0, -11, 0], color: "#e4ead8"}
  - {shape: skirt, on: thigh_r, at: [0, 0, 0.02], size: [0.4, 0.36, 0.54], turn: [0, -11, 0], color: "#e4ead8"}
