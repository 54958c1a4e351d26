name: Shaggy coat
slot: body
skeleton: beast
look:
  - {shape: box, on: torso, at: [0, 0.72, -0.65], size: [2.1, 0.14, 0.6], turn: [8, 0, 0], color: "#6e4a2c", mirror: true}
