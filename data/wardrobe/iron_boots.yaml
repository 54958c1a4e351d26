name: Iron boots
slot: feet
look:
  - {shape: capsule, on: shin_l, size: [0.18, 0.18, 0.48], turn: [0, 11, 0], color: "#aab2be", paint: metal}
  - {shape: capsule, on: shin_r, size: [0.18, 0.18, 0.48], turn: [0, 11, 0], color: "#aab2be", paint: metal}
  - {shape: dome, on: shin_l, at: [0.04, 0, -0.2], size: [0.36, 0.2, 0.18], color: "#aab2be", paint: metal}
  - {shape: dome, on: shin_r, at: [0.04, 0, -0.2], size: [0.36, 0.2, 0.18], color: "#aab2be", paint: metal}
  - {shape: sphere, on: shin_l, at: [0.07, 0, 0.21], size: [0.16, 0.17, 0.17], color: "#e0b13e", paint: metal}
  - {shape: sphere, on: shin_r, at: [0.07, 0, 0.21], size: [0.16, 0.17, 0.17], color: "#e0b13e", paint: metal}
