name: Bob
slot: hair
look:
  - {shape: dome, on: head, at: [-0.03, 0, 0.11], size: [0.335, 0.345, 0.16], turn: [0, -24, 0], color: "#2e2019"}
  - {shape: capsule, on: head, at: [-0.06, 0, 0], size: [0.27, 0.37, 0.33], color: "#2e2019"}
