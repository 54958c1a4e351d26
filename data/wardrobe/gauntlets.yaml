name: Gauntlets
slot: hands
look:
  - {shape: sphere, on: forearm_l, at: [0.03, 0.005, -0.16], size: [0.17, 0.17, 0.2], color: "#aab2be", paint: metal}
  - {shape: sphere, on: forearm_r, at: [0.03, -0.005, -0.16], size: [0.17, 0.17, 0.2], color: "#aab2be", paint: metal}
  - {shape: skirt, on: forearm_l, at: [0.005, 0, -0.02], size: [0.21, 0.21, 0.2], turn: [180, -11, 0], color: "#aab2be", paint: metal}
  - {shape: skirt, on: forearm_r, at: [0.005, 0, -0.02], size: [0.21, 0.21, 0.2], turn: [-180, -11, 0], color: "#aab2be", paint: metal}
