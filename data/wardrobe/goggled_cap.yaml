name: Goggled cap
slot: hat
look:
  - {shape: dome, on: head, at: [-0.01, 0, 0.14], size: [0.33, 0.33, 0.13], color: "#4a2f24"}
  - {shape: ring, on: head, at: [0.11, 0.06, 0.15], size: [0.11, 0.11, 0.04], turn: [0, 55, 0], color: "#e0b13e", paint: metal, mirror: true}
