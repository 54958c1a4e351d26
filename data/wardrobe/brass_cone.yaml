name: Brass cone
slot: hat
look:
  - {shape: cone, on: head, at: [-0.01, 0, 0.22], size: [0.31, 0.31, 0.28], color: "#c9a54a", paint: metal}
  - {shape: sphere, on: head, at: [-0.01, 0, 0.38], size: [0.09, 0.09, 0.09], paint: team}
