name: Plume
slot: hair
skeleton: horse
look:
  - {shape: cone, on: head, at: [-0.15, 0, 0.36], size: [0.1, 0.1, 0.3], turn: [180, 0, 0], paint: team}
