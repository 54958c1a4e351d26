name: Tin chest
slot: body
look:
  - {shape: cylinder, on: torso, at: [0, 0, -0.01], size: [0.44, 0.44, 0.42], paint: team}
  - {shape: cylinder, on: torso, at: [0.22, 0, 0.04], size: [0.17, 0.15, 0.04], turn: [0, 90, 0], color: "#f1ead6"}
