name: Aerial
slot: hat
look:
  - {shape: cylinder, on: head, at: [-0.02, 0, 0.25], size: [0.025, 0.025, 0.2], color: "#6d737d", paint: metal}
  - {shape: sphere, on: head, at: [-0.02, 0, 0.38], size: [0.11, 0.11, 0.11], color: "#ffd870", paint: glow}
