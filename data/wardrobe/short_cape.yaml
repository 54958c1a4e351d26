name: Short cape
slot: back
look:
  - {shape: box, on: torso, at: [-0.24, 0, -0.05], size: [0.03, 0.44, 0.6], turn: [0, 18, 0], paint: team}
