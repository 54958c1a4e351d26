name: Mitre and halo
slot: hat
look:
  - {shape: cone, on: head, at: [0, 0, 0.33], size: [0.2, 0.33, 0.46], color: "#f7f7f2"}
  - {shape: box, on: head, at: [0.07, 0, 0.24], size: [0.05, 0.07, 0.2], paint: team}
  - {shape: ring, on: head, at: [0, 0, 0.62], size: [0.3, 0.3, 0.035], color: "#ffd870", paint: glow}
