name: Toy boat
slot: hat
look:
  - {shape: dome, on: head, at: [-0.01, 0, 0.19], size: [0.26, 0.54, 0.14], turn: [186, 0, 0], paint: team}
  - {shape: ring, on: head, at: [-0.01, -0.007, 0.255], size: [0.28, 0.57, 0.035], turn: [6, 0, 0], color: "#f7f7f2"}
  - {shape: cylinder, on: head, at: [-0.01, -0.007, 0.258], size: [0.23, 0.51, 0.01], turn: [6, 0, 0], color: "#9a6a3a"}
  - {shape: cylinder, on: head, at: [-0.01, -0.025, 0.41], size: [0.02, 0.02, 0.3], turn: [6, 0, 0], color: "#9a6a3a"}
  - {shape: wedge, on: head, at: [-0.01, 0.07, 0.435], size: [0.18, 0.01, 0.23], turn: [0, -6, -90], color: "#f7f7f2"}
