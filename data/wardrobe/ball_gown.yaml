name: Ball gown
slot: legs
look:
  - {shape: skirt, on: pelvis, at: [0.01, 0, -0.15], size: [0.8, 0.9, 0.56], color: "#4a3560"}
  - {shape: skirt, on: thigh_l, at: [0, 0, -0.01], size: [0.52, 0.47, 0.6], turn: [0, -11, 0], color: "#4a3560"}
  - {shape: skirt, on: shin_l, at: [0.01, 0, 0.06], size: [0.56, 0.5, 0.5], turn: [0, 11, 0], color: "#4a3560"}
  - {shape: skirt, on: thigh_r, at: [0, 0, -0.01], size: [0.52, 0.47, 0.6], turn: [0, -11, 0], color: "#4a3560"}
  - {shape: skirt, on: shin_r, at: [0.01, 0, 0.06], size: [0.56, 0.5, 0.5], turn: [0, 11, 0], color: "#4a3560"}
