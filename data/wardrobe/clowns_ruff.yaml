name: Clown's ruff
slot: neck
look:
  - {shape: ring, on: torso, at: [0, 0, 0.21], size: [0.46, 0.46, 0.1], color: "#f7f7f2"}
