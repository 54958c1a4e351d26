name: Winged shoes
slot: feet
look:
  - {shape: dome, on: shin_l, at: [0.025, 0, -0.2], size: [0.31, 0.2, 0.18], color: "#e0b13e", paint: metal}
  - {shape: dome, on: shin_r, at: [0.025, 0, -0.2], size: [0.31, 0.2, 0.18], color: "#e0b13e", paint: metal}
  - {shape: blade, on: shin_l, at: [-0.13, 0.1, -0.06], size: [0.1, 0.02, 0.26], turn: [-20, -45, 0], color: "#f7f7f2"}
  - {shape: blade, on: shin_r, at: [-0.13, -0.1, -0.06], size: [0.1, 0.02, 0.26], turn: [20, -45, 0], color: "#f7f7f2"}
  - {shape: blade, on: shin_l, at: [-0.15, 0.1, -0.13], size: [0.08, 0.02, 0.22], turn: [-20, -72, 0], color: "#f7f7f2"}
  - {shape: blade, on: shin_r, at: [-0.15, -0.1, -0.13], size: [0.08, 0.02, 0.22], turn: [20, -72, 0], color: "#f7f7f2"}
