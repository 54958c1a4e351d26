name: Leotard
slot: body
look:
  - {shape: sphere, on: torso, at: [0.01, 0, 0.13], size: [0.35, 0.44, 0.26], paint: skin}
  - {shape: box, on: torso, at: [0, 0.1, 0.14], size: [0.33, 0.05, 0.24], turn: [18, 0, 0], paint: team}
