name: Prize belt
slot: waist
look:
  - {shape: ring, on: pelvis, at: [0, 0, 0.08], size: [0.35, 0.39, 0.1], color: "#4a2f24"}
  - {shape: cylinder, on: pelvis, at: [0.175, 0, 0.08], size: [0.14, 0.12, 0.02], turn: [0, 90, 0], color: "#e0b13e", paint: metal}
