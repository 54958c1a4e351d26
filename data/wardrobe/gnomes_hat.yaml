name: Gnome's hat
slot: hat
look:
  - {shape: cone, on: head, at: [-0.04, 0, 0.47], size: [0.36, 0.36, 0.78], turn: [0, -7, 0], paint: team}
