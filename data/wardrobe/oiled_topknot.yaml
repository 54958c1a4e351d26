name: Oiled topknot
slot: hair
look:
  - {shape: dome, on: head, at: [-0.03, 0, 0.12], size: [0.33, 0.34, 0.14], turn: [0, -20, 0], color: "#24222b"}
  - {shape: capsule, on: head, at: [-0.02, 0, 0.22], size: [0.08, 0.08, 0.2], turn: [0, 70, 0], color: "#24222b"}
