name: Kite
slot: back
look:
  - {shape: box, on: torso, at: [-0.24, 0, 0.3], size: [0.02, 1.35, 1.35], turn: [45, 0, 0], color: "#f1ead6"}
  - {shape: cylinder, on: torso, at: [-0.24, 0, 0.3], size: [0.75, 0.75, 0.035], turn: [0, 90, 0], paint: team}
  - {shape: box, on: torso, at: [-0.22, 0, 0.3], size: [0.035, 1.95, 0.035], color: "#9a6a3a"}
  - {shape: box, on: torso, at: [-0.22, 0, 0.3], size: [0.035, 0.035, 1.95], color: "#9a6a3a"}
