name: Brass collar
slot: neck
look:
  - {shape: ring, on: torso, at: [0, 0, 0.23], size: [0.44, 0.44, 0.04], color: "#e0b13e", paint: metal}
