name: Pauldrons
slot: arms
look:
  - {shape: dome, on: arm_l, at: [0, 0, 0.17], size: [0.22, 0.22, 0.12], color: "#4d525a", paint: metal}
  - {shape: dome, on: arm_r, at: [0, 0, 0.17], size: [0.22, 0.22, 0.12], color: "#4d525a", paint: metal}
