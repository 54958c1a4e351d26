name: Tunic
slot: body
look:
  - {shape: capsule, on: torso, size: [0.36, 0.36, 0.49], color: "#5d8a3a"}
  - {shape: skirt, on: pelvis, at: [0, 0, 0.02], size: [0.42, 0.48, 0.3], color: "#5d8a3a"}
  - {shape: cone, on: torso, at: [0.15, 0, 0.13], size: [0.06, 0.13, 0.17], turn: [180, -14, 0], paint: team}
