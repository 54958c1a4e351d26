name: Fur kilt
slot: waist
look:
  - {shape: skirt, on: pelvis, at: [0.01, 0, -0.07], size: [0.56, 0.63, 0.4], color: "#a9772f"}
