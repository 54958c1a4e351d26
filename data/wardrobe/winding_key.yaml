name: Winding key
slot: back
look:
  - {shape: cylinder, on: torso, at: [-0.33, 0, 0.05], size: [0.06, 0.06, 0.3], turn: [0, 90, 0], color: "#e0b13e", paint: metal}
  - {shape: ring, on: torso, at: [-0.5, 0, 0.22], size: [0.34, 0.26, 0.07], turn: [0, 90, 90], color: "#e0b13e", paint: metal}
  - {shape: ring, on: torso, at: [-0.5, 0, -0.12], size: [0.34, 0.26, 0.07], turn: [0, 90, 90], color: "#e0b13e", paint: metal}
