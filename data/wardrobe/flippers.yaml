name: Flippers
slot: feet
look:
  - {shape: box, on: shin_l, at: [0.1, 0, -0.26], size: [0.36, 0.24, 0.03], color: "#e08a1e"}
  - {shape: box, on: shin_r, at: [0.1, 0, -0.26], size: [0.36, 0.24, 0.03], color: "#e08a1e"}
