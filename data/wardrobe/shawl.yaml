name: Shawl
slot: neck
look:
  - {shape: skirt, on: torso, at: [-0.01, 0, 0.15], size: [0.54, 0.78, 0.2], color: "#7a3a86"}
  - {shape: sphere, on: torso, at: [0.19, 0, 0.17], size: [0.05, 0.07, 0.08], color: "#e0b13e", paint: metal}
