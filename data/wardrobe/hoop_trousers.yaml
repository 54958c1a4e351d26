name: Hoop trousers
slot: waist
look:
  - {shape: skirt, on: pelvis, at: [0, 0, -0.01], size: [0.54, 0.58, 0.28], turn: [180, 0, 0], color: "#ffd93a"}
  - {shape: ring, on: pelvis, at: [0, 0, 0.13], size: [0.57, 0.61, 0.04], paint: team}
