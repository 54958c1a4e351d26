name: Bangles
slot: hands
look:
  - {shape: ring, on: forearm_l, at: [0.012, 0, -0.06], size: [0.16, 0.16, 0.03], turn: [0, -11, 0], color: "#e0b13e", paint: metal}
  - {shape: ring, on: forearm_r, at: [0.012, 0, -0.06], size: [0.16, 0.16, 0.03], turn: [0, -11, 0], color: "#e0b13e", paint: metal}
  - {shape: ring, on: forearm_l, at: [0.003, 0, -0.015], size: [0.16, 0.16, 0.03], turn: [0, -11, 0], color: "#e0b13e", paint: metal}
  - {shape: ring, on: forearm_r, at: [0.003, 0, -0.015], size: [0.16, 0.16, 0.03], turn: [0, -11, 0], color: "#e0b13e", paint: metal}
