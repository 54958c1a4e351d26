name: Crested helmet
slot: hat
look:
  - {shape: dome, on: head, at: [-0.01, 0, 0.145], size: [0.34, 0.34, 0.15], color: "#8f98a3", paint: metal}
  - {shape: sphere, on: head, at: [-0.03, 0, 0.23], size: [0.36, 0.06, 0.2], paint: team}
