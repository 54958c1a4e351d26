name: Hoop earrings
slot: face
look:
  - {shape: ring, on: head, at: [0, 0.18, -0.1], size: [0.15, 0.15, 0.02], turn: [0, 90, 0], color: "#e0b13e", paint: metal, mirror: true}
