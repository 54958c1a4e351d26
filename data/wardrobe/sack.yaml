name: Sack
slot: back
look:
  - {shape: sphere, on: torso, at: [-0.3, 0, -0.02], size: [0.36, 0.44, 0.46], color: "#4a2f24"}
