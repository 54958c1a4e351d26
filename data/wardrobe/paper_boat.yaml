name: Paper boat
slot: hat
skeleton: octopus
look:
  - {shape: dome, on: head, at: [-0.14, 0, 0.66], size: [0.5, 1.1, 0.26], turn: [186, 0, 0], paint: team}
  - {shape: ring, on: head, at: [-0.14, -0.013, 0.785], size: [0.54, 1.15, 0.06], turn: [6, 0, 0], color: "#f7f7f2"}
  - {shape: cylinder, on: head, at: [-0.14, -0.013, 0.79], size: [0.45, 1.05, 0.01], turn: [6, 0, 0], color: "#9a6a3a"}
  - {shape: cylinder, on: head, at: [-0.14, -0.05, 1.08], size: [0.035, 0.035, 0.6], turn: [6, 0, 0], color: "#9a6a3a"}
  - {shape: wedge, on: head, at: [-0.14, 0.14, 1.13], size: [0.36, 0.02, 0.46], turn: [0, -6, -90], color: "#f7f7f2"}
