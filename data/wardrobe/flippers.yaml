name: Flippers
slot: feet
look:
  - {shape: dome, on: shin_l, at: [0.025, 0, -0.2], size: [0.31, 0.2, 0.18], color: "#e08a1e"}
  - {shape: dome, on: shin_r, at: [0.025, 0, -0.2], size: [0.31, 0.2, 0.18], color: "#e08a1e"}
  - {shape: sphere, on: shin_l, at: [0.2, 0.02, -0.265], size: [0.42, 0.21, 0.05], turn: [0, 0, 8], color: "#e08a1e"}
  - {shape: sphere, on: shin_r, at: [0.2, -0.02, -0.265], size: [0.42, 0.21, 0.05], turn: [0, 0, -8], color: "#e08a1e"}
