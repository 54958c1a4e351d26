name: Beret
slot: hat
look:
  - {shape: sphere, on: head, at: [-0.02, -0.03, 0.15], size: [0.4, 0.4, 0.12], turn: [14, -8, 0], color: "#24222b"}
  - {shape: cylinder, on: head, at: [-0.03, -0.045, 0.225], size: [0.025, 0.025, 0.06], color: "#24222b"}
