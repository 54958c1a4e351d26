name: Shoulder plates
slot: arms
look:
  - {shape: box, on: torso, at: [0, 0.28, 0.15], size: [0.22, 0.04, 0.22], turn: [35, 0, 0], color: "#26262e", mirror: true}
