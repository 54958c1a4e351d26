name: Paunch
slot: body
look:
  - {shape: sphere, on: torso, at: [0.06, 0, -0.12], size: [0.36, 0.34, 0.5], color: "#f2f4f5"}
