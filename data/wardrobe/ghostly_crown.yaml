name: Ghostly crown
slot: hat
look:
  - {shape: ring, on: head, at: [0, 0, 0.13], size: [0.28, 0.28, 0.05], color: "#7dffb0", paint: glow}
  - {shape: cone, on: head, at: [0, 0.11, 0.23], size: [0.06, 0.06, 0.2], color: "#7dffb0", paint: glow, mirror: true}
