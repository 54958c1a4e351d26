name: Cavalier's hat
slot: hat
look:
  - {shape: cylinder, on: head, at: [-0.01, 0, 0.11], size: [0.56, 0.56, 0.02], turn: [10, -6, 0], color: "#2b2633"}
  - {shape: cylinder, on: head, at: [-0.01, -0.01, 0.18], size: [0.26, 0.26, 0.14], turn: [10, -6, 0], color: "#2b2633"}
  - {shape: sphere, on: head, at: [-0.14, 0.14, 0.25], size: [0.36, 0.07, 0.12], turn: [0, 25, 0], paint: team}
