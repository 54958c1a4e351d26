name: Pigtail
slot: hair
look:
  - {shape: dome, on: head, at: [-0.03, 0, 0.11], size: [0.335, 0.345, 0.16], turn: [0, -24, 0], color: "#b5552a"}
  - {shape: capsule, on: head, at: [-0.24, 0, -0.09], size: [0.08, 0.08, 0.38], turn: [0, 32, 0], color: "#b5552a"}
  - {shape: ring, on: head, at: [-0.175, 0, 0.015], size: [0.1, 0.1, 0.04], turn: [0, 28, 0], paint: team}
