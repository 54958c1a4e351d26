name: Medicine chest
slot: back
look:
  - {shape: box, on: torso, at: [-0.29, 0, 0], size: [0.2, 0.38, 0.36], color: "#f7f7f2"}
  - {shape: sphere, on: torso, at: [-0.39, 0, 0], size: [0.05, 0.18, 0.18], color: "#5d8a3a"}
