name: Fur boots
slot: feet
look:
  - {shape: cylinder, on: shin_l, at: [-0.015, 0, -0.09], size: [0.2, 0.2, 0.3], turn: [0, 11, 0], color: "#8a6a4a"}
  - {shape: cylinder, on: shin_r, at: [-0.015, 0, -0.09], size: [0.2, 0.2, 0.3], turn: [0, 11, 0], color: "#8a6a4a"}
  - {shape: dome, on: shin_l, at: [0.025, 0, -0.2], size: [0.32, 0.21, 0.19], color: "#8a6a4a"}
  - {shape: dome, on: shin_r, at: [0.025, 0, -0.2], size: [0.32, 0.21, 0.19], color: "#8a6a4a"}
  - {shape: ring, on: shin_l, at: [0.012, 0, 0.06], size: [0.26, 0.26, 0.1], turn: [0, 11, 0], color: "#f7f7f2"}
  - {shape: ring, on: shin_r, at: [0.012, 0, 0.06], size: [0.26, 0.26, 0.1], turn: [0, 11, 0], color: "#f7f7f2"}
