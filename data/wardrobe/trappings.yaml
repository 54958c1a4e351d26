name: Trappings
slot: body
skeleton: horse
look:
  - {shape: box, on: torso, at: [0, 0.33, -0.2], size: [1.2, 0.04, 0.5], turn: [6, 0, 0], paint: team, mirror: true}
