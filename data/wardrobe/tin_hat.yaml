name: Tin hat
slot: hat
look:
  - {shape: dome, on: head, at: [-0.01, 0, 0.145], size: [0.33, 0.33, 0.14], color: "#b9c0c9", paint: metal}
  - {shape: cylinder, on: head, at: [-0.01, 0, 0.09], size: [0.44, 0.44, 0.02], color: "#a4abb5", paint: metal}
