name: Monk's robe
slot: legs
look:
  - {shape: skirt, on: pelvis, at: [0.01, 0, -0.11], size: [0.6, 0.67, 0.48], color: "#e08a1e"}
  - {shape: skirt, on: thigh_l, at: [0, 0, -0.01], size: [0.44, 0.4, 0.6], turn: [0, -11, 0], color: "#e08a1e"}
  - {shape: skirt, on: thigh_r, at: [0, 0, -0.01], size: [0.44, 0.4, 0.6], turn: [0, -11, 0], color: "#e08a1e"}
