name: Sea boots
slot: feet
look:
  - {shape: cylinder, on: shin_l, at: [0, 0, -0.03], size: [0.2, 0.2, 0.44], turn: [0, 11, 0], color: "#4a2f24"}
  - {shape: dome, on: shin_l, at: [0.025, 0, -0.2], size: [0.31, 0.2, 0.18], color: "#4a2f24"}
  - {shape: cylinder, on: shin_r, at: [0, 0, -0.03], size: [0.2, 0.2, 0.44], turn: [0, 11, 0], color: "#4a2f24"}
  - {shape: dome, on: shin_r, at: [0.025, 0, -0.2], size: [0.31, 0.2, 0.18], color: "#4a2f24"}
