name: Curly slippers
slot: feet
look:
  - {shape: dome, on: shin_l, at: [0.035, 0, -0.205], size: [0.33, 0.19, 0.17], paint: team}
  - {shape: dome, on: shin_r, at: [0.035, 0, -0.205], size: [0.33, 0.19, 0.17], paint: team}
  - {shape: cone, on: shin_l, at: [0.22, 0, -0.2], size: [0.08, 0.09, 0.18], turn: [0, 45, 0], paint: team}
  - {shape: cone, on: shin_r, at: [0.22, 0, -0.2], size: [0.08, 0.09, 0.18], turn: [0, 45, 0], paint: team}
  - {shape: sphere, on: shin_l, at: [0.285, 0, -0.13], size: [0.05, 0.05, 0.06], color: "#e0b13e", paint: metal}
  - {shape: sphere, on: shin_r, at: [0.285, 0, -0.13], size: [0.05, 0.05, 0.06], color: "#e0b13e", paint: metal}
