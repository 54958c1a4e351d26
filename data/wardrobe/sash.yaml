name: Sash
slot: waist
look:
  - {shape: ring, on: torso, at: [0, 0, -0.17], size: [0.36, 0.38, 0.07], color: "#f7f7f2"}
