name: Lifebelt
slot: body
look:
  - {shape: ring, on: torso, at: [0, 0, -0.15], size: [0.66, 0.68, 0.15], turn: [8, 0, 0], color: "#f7f7f2"}
  - {shape: box, on: torso, at: [0, 0, -0.15], size: [0.68, 0.13, 0.16], turn: [8, 0, 0], paint: team}
  - {shape: box, on: torso, at: [0, 0, -0.15], size: [0.13, 0.7, 0.16], turn: [8, 0, 0], paint: team}
