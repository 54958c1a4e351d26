name: Cowl
slot: body
look:
  - {shape: capsule, on: torso, at: [0, 0, -0.02], size: [0.39, 0.39, 0.5], color: "#24222b"}
  - {shape: cone, on: torso, at: [-0.03, 0, 0.16], size: [0.46, 0.66, 0.34], color: "#24222b"}
