name: Pointed nose
slot: face
look:
  - {shape: cone, on: head, at: [0.2, 0, -0.02], size: [0.05, 0.05, 0.13], turn: [0, 80, 0], paint: skin}
