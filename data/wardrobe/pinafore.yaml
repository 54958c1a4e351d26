name: Pinafore
slot: waist
look:
  - {shape: skirt, on: pelvis, at: [0, 0, -0.2], size: [0.6, 0.66, 0.62], color: "#4f6a66"}
  - {shape: skirt, on: pelvis, at: [0.06, 0, -0.15], size: [0.5, 0.42, 0.52], color: "#f7f7f2"}
