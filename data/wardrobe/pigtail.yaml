name: Pigtail
slot: hair
look:
  - {shape: capsule, on: head, at: [-0.23, 0, 0.065], size: [0.06, 0.06, 0.25], turn: [0, 69, 180], color: "#b5552a"}
