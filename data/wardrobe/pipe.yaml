name: Pipe
slot: face
look:
  - {shape: capsule, on: head, at: [0.205, -0.07, -0.08], size: [0.02, 0.02, 0.16], turn: [0, 98, -25], color: "#24222b"}
  - {shape: cylinder, on: head, at: [0.28, -0.1, -0.06], size: [0.06, 0.06, 0.08], color: "#9a6a3a"}
