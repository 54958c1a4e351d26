name: Funnel
slot: hat
look:
  - {shape: cone, on: head, at: [-0.02, 0, 0.24], size: [0.34, 0.34, 0.26], color: "#b9c0c9", paint: metal}
  - {shape: cylinder, on: head, at: [-0.02, 0, 0.4], size: [0.05, 0.05, 0.2], color: "#b9c0c9", paint: metal}
