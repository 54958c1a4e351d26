name: Grass skirt
slot: waist
look:
  - {shape: skirt, on: pelvis, at: [0.01, 0, -0.09], size: [0.72, 0.81, 0.44], color: "#d9b95c"}
