name: Spark coil
slot: back
look:
  - {shape: box, on: torso, at: [-0.29, 0, -0.02], size: [0.24, 0.38, 0.42], paint: team}
  - {shape: cylinder, on: torso, at: [-0.31, 0, 0.56], size: [0.13, 0.13, 0.8], color: "#c8703a", paint: metal}
  - {shape: ring, on: torso, at: [-0.31, 0, 0.6], size: [0.24, 0.24, 0.05], color: "#f1ead6"}
  - {shape: ring, on: torso, at: [-0.31, 0, 0.76], size: [0.3, 0.3, 0.05], color: "#f1ead6"}
  - {shape: ring, on: torso, at: [-0.31, 0, 0.96], size: [0.54, 0.54, 0.14], color: "#d3d9e0", paint: metal}
  - {shape: sphere, on: torso, at: [-0.31, 0, 1.08], size: [0.24, 0.24, 0.24], color: "#9de0ff", paint: glow}
