name: Spectacles
slot: face
look:
  - {shape: ring, on: head, at: [0.17, 0.072, 0.02], size: [0.145, 0.145, 0.018], turn: [0, 90, 0], color: "#e0b13e", paint: metal, mirror: true}
