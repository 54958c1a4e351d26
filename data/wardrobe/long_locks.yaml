name: Long locks
slot: hair
look:
  - {shape: dome, on: head, at: [-0.03, 0, 0.11], size: [0.335, 0.345, 0.16], turn: [0, -24, 0], color: "#e8c860"}
  - {shape: capsule, on: head, at: [-0.09, 0, -0.1], size: [0.2, 0.36, 0.5], turn: [0, 6, 0], color: "#e8c860"}
