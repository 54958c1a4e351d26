name: Candle
slot: hat
look:
  - {shape: cylinder, on: head, at: [0, 0, 0.25], size: [0.24, 0.24, 0.34], color: "#f1ead6"}
  - {shape: capsule, on: head, at: [0.09, 0.08, 0.27], size: [0.06, 0.06, 0.28], color: "#f7f7f2"}
  - {shape: sphere, on: head, at: [0, 0, 0.5], size: [0.15, 0.15, 0.18], color: "#ffa030", paint: glow}
  - {shape: cone, on: head, at: [0, 0, 0.64], size: [0.12, 0.12, 0.2], color: "#ffa030", paint: glow}
