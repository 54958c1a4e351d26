name: Neckerchief
slot: neck
look:
  - {shape: ring, on: torso, at: [0, 0, 0.22], size: [0.26, 0.28, 0.07], color: "#d8322a"}
  - {shape: blade, on: torso, at: [0.04, 0.2, 0.24], size: [0.1, 0.04, 0.22], turn: [-70, 0, 0], color: "#d8322a"}
