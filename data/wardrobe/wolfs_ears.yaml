name: Wolf's ears
slot: hair
skeleton: wolfman
look:
  - {shape: cone, on: head, at: [-0.03, 0.125, 0.21], size: [0.08, 0.14, 0.28], turn: [-20, 0, 0], paint: skin, mirror: true}
