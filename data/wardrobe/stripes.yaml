name: Stripes
slot: body
look:
  - {shape: cylinder, on: torso, at: [0, 0, -0.12], size: [0.335, 0.335, 0.045], color: "#f7f7f2"}
  - {shape: cylinder, on: torso, at: [0, 0, -0.02], size: [0.35, 0.35, 0.045], color: "#f7f7f2"}
  - {shape: cylinder, on: torso, at: [0, 0, 0.08], size: [0.35, 0.35, 0.045], color: "#f7f7f2"}
