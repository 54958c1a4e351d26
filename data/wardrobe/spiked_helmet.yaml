name: Spiked helmet
slot: hat
look:
  - {shape: cylinder, on: head, at: [-0.01, 0, 0.16], size: [0.31, 0.31, 0.15], color: "#4d525a", paint: metal}
  - {shape: cone, on: head, at: [-0.01, 0, 0.3], size: [0.08, 0.08, 0.16], color: "#c9ced6", paint: metal}
