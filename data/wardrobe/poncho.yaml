name: Poncho
slot: body
look:
  - {shape: cone, on: torso, at: [-0.06, 0, 0.08], size: [0.5, 0.6, 0.5], paint: team}
