name: Gold epaulettes
slot: arms
look:
  - {shape: sphere, on: arm_l, at: [0, 0.02, 0.14], size: [0.24, 0.22, 0.2], color: "#e0b13e", paint: metal}
  - {shape: sphere, on: arm_r, at: [0, -0.02, 0.14], size: [0.24, 0.22, 0.2], color: "#e0b13e", paint: metal}
