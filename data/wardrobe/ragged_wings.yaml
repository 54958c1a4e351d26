name: Ragged wings
slot: back
look:
  - {shape: blade, on: torso, at: [-0.24, 0.5, 0.3], size: [0.04, 0.3, 0.9], turn: [-50, 0, 0], paint: team, mirror: true}
