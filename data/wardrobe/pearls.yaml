name: Pearls
slot: neck
look:
  - {shape: ring, on: torso, at: [0.04, 0, 0.19], size: [0.34, 0.34, 0.05], turn: [0, 25, 0], color: "#f7f7f2"}
