name: Ruff
slot: neck
look:
  - {shape: cylinder, on: torso, at: [0, 0, 0.24], size: [0.5, 0.5, 0.07], color: "#f7f7f2"}
