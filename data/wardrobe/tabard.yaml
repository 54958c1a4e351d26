name: Tabard
slot: body
look:
  - {shape: capsule, on: torso, size: [0.36, 0.36, 0.49], color: "#f1ead6"}
  - {shape: box, on: torso, at: [0, 0, -0.02], size: [0.372, 0.07, 0.26], paint: team}
  - {shape: box, on: torso, at: [0, 0, 0.035], size: [0.374, 0.17, 0.065], paint: team}
