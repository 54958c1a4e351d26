name: Long scarf
slot: neck
look:
  - {shape: ring, on: torso, at: [0, 0, 0.22], size: [0.3, 0.32, 0.09], paint: team}
  - {shape: blade, on: torso, at: [-0.48, 0.05, 0.26], size: [0.18, 0.03, 0.75], turn: [-8, -82, 0], paint: team}
