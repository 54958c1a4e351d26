name: Apron
slot: waist
look:
  - {shape: box, on: pelvis, at: [0.15, 0, -0.12], size: [0.02, 0.3, 0.42], color: "#f7f7f2"}
