name: Beads
slot: neck
look:
  - {shape: ring, on: torso, at: [0.03, 0, 0.18], size: [0.36, 0.34, 0.07], turn: [0, 25, 0], color: "#5a3418"}
