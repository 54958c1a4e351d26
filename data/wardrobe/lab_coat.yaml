name: Lab coat
slot: legs
look:
  - {shape: skirt, on: pelvis, at: [-0.01, 0, -0.18], size: [0.5, 0.56, 0.66], color: "#f2f4f5"}
  - {shape: skirt, on: thigh_l, at: [0, 0, 0.02], size: [0.4, 0.36, 0.54], turn: [0, -11, 0], color: "#f2f4f5"}
  - {shape: skirt, on: thigh_r, at: [0, 0, 0.02], size: [0.4, 0.36, 0.54], turn: [0, -11, 0], color: "#f2f4f5"}
