name: Straw hat
slot: hat
look:
  - {shape: cylinder, on: head, at: [0, 0, 0.1], size: [0.6, 0.6, 0.025], turn: [8, -8, 0], color: "#d9b95c"}
  - {shape: dome, on: head, at: [-0.01, 0, 0.17], size: [0.29, 0.29, 0.14], turn: [8, -8, 0], color: "#d9b95c"}
