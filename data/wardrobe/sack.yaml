name: Sack
slot: back
look:
  - {shape: sphere, on: torso, at: [-0.3, 0, -0.02], size: [0.36, 0.44, 0.46], color: "#b9a070"}
  - {shape: cone, on: torso, at: [-0.3, 0, 0.25], size: [0.18, 0.2, 0.16], turn: [180, 0, 0], color: "#b9a070"}
  - {shape: ring, on: torso, at: [-0.3, 0, 0.215], size: [0.12, 0.13, 0.035], color: "#5b3a22"}
