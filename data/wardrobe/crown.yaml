name: Crown
slot: hat
look:
  - {shape: cylinder, on: head, at: [-0.01, 0, 0.16], size: [0.27, 0.27, 0.09], color: "#e0b13e", paint: metal}
  - {shape: dome, on: head, at: [-0.01, 0, 0.24], size: [0.22, 0.22, 0.09], paint: team}
  - {shape: cone, on: head, at: [0.1, 0, 0.25], size: [0.06, 0.08, 0.11], color: "#e0b13e", paint: metal}
  - {shape: cone, on: head, at: [0.024, 0.105, 0.25], size: [0.07, 0.07, 0.11], color: "#e0b13e", paint: metal, mirror: true}
  - {shape: cone, on: head, at: [-0.099, 0.065, 0.25], size: [0.07, 0.07, 0.11], color: "#e0b13e", paint: metal, mirror: true}
  - {shape: sphere, on: head, at: [0.125, 0, 0.16], size: [0.03, 0.05, 0.05], color: "#d01838", paint: glow}
