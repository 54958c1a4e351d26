name: Plumed helmet
slot: hat
look:
  - {shape: dome, on: head, at: [-0.01, 0, 0.15], size: [0.34, 0.34, 0.17], color: "#c3cad4", paint: metal}
  - {shape: cone, on: head, at: [-0.04, 0, 0.42], size: [0.16, 0.16, 0.4], turn: [180, 10, 0], paint: team}
