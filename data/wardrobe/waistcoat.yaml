name: Waistcoat
slot: body
look:
  - {shape: capsule, on: torso, size: [0.36, 0.36, 0.49], color: "#7d1f33"}
  - {shape: sphere, on: torso, at: [0.125, 0, 0.11], size: [0.11, 0.15, 0.24], color: "#f7f7f2"}
  - {shape: sphere, on: torso, at: [0.18, 0, -0.03], size: [0.03, 0.035, 0.04], color: "#e0b13e", paint: metal}
  - {shape: sphere, on: torso, at: [0.18, 0, -0.1], size: [0.03, 0.035, 0.04], color: "#e0b13e", paint: metal}
