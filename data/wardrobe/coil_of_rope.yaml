name: Coil of rope
slot: body
look:
  - {shape: ring, on: torso, at: [0, 0, 0.03], size: [0.46, 0.62, 0.07], turn: [42, 0, 0], color: "#d8c08a"}
  - {shape: ring, on: torso, at: [0, 0, -0.04], size: [0.46, 0.62, 0.07], turn: [42, 0, 0], color: "#b89a62"}
