name: Peg leg
slot: feet
look:
  - {shape: cylinder, on: shin_l, size: [0.155, 0.155, 0.5], turn: [0, 11, 0], color: "#9a6a3a"}
  - {shape: cylinder, on: shin_r, at: [0, 0, -0.03], size: [0.2, 0.2, 0.44], turn: [0, 11, 0], color: "#f2c230"}
