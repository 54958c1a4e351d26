name: Fur mantle
slot: arms
look:
  - {shape: sphere, on: torso, at: [-0.05, 0.2, 0.19], size: [0.36, 0.32, 0.24], color: "#8a6a4a", mirror: true}
