name: Shawl
slot: neck
look:
  - {shape: skirt, on: torso, at: [-0.01, 0, 0.13], size: [0.6, 0.72, 0.2], color: "#7a3a86"}
