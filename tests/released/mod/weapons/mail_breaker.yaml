name: Mail breaker
extends: dagger
length: 0.44
edged: false
multiplier: 18
penetration: 4
look_length: 0.44
look:
  - {shape: cone, at: [0, 0, 0.27], size: [0.05, 0.05, 0.38], color: "#d3d9e0", paint: metal}
  - {shape: cylinder, at: [0, 0, 0.077], size: [0.13, 0.13, 0.025], color: "#e0b13e", paint: metal}
  - {shape: cylinder, at: [0, 0, -0.005], size: [0.045, 0.045, 0.15], color: "#4a2f24"}
  - {shape: cylinder, at: [0, 0, -0.087], size: [0.11, 0.11, 0.025], color: "#e0b13e", paint: metal}
