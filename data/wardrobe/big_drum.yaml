name: Big drum
slot: body
look:
  - {shape: cylinder, on: torso, at: [0.36, 0, -0.15], size: [0.56, 0.56, 0.42], turn: [90, 0, 0], paint: team}
  - {shape: cylinder, on: torso, at: [0.36, 0, -0.15], size: [0.5, 0.5, 0.44], turn: [90, 0, 0], color: "#f1ead6"}
