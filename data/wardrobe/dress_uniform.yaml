name: Dress uniform
slot: body
look:
  - {shape: cylinder, on: torso, at: [0, 0.17, 0.2], size: [0.14, 0.15, 0.05], turn: [-20, 0, 0], color: "#e0b13e", paint: metal, mirror: true}
  - {shape: sphere, on: torso, at: [0.16, 0.055, 0.04], size: [0.03, 0.035, 0.045], color: "#e0b13e", paint: metal, mirror: true}
  - {shape: sphere, on: torso, at: [0.16, 0.055, -0.07], size: [0.03, 0.035, 0.045], color: "#e0b13e", paint: metal, mirror: true}
