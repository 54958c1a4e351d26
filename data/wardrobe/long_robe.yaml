name: Long robe
slot: legs
look:
  - {shape: skirt, on: pelvis, at: [0.01, 0, -0.12], size: [0.56, 0.63, 0.5], color: "#f7f7f2"}
  - {shape: skirt, on: thigh_l, at: [0, 0, -0.01], size: [0.44, 0.4, 0.6], turn: [0, -11, 0], color: "#f7f7f2"}
  - {shape: skirt, on: shin_l, at: [0.01, 0, 0.06], size: [0.44, 0.4, 0.5], turn: [0, 11, 0], color: "#f7f7f2"}
  - {shape: skirt, on: thigh_r, at: [0, 0, -0.01], size: [0.44, 0.4, 0.6], turn: [0, -11, 0], color: "#f7f7f2"}
  - {shape: skirt, on: shin_r, at: [0.01, 0, 0.06], size: [0.44, 0.4, 0.5], turn: [0, 11, 0], color: "#f7f7f2"}
