name: Headband
slot: hat
look:
  - {shape: ring, on: head, at: [0, 0, 0.09], size: [0.31, 0.31, 0.06], color: "#f7f7f2"}
  - {shape: blade, on: head, at: [-0.26, 0.05, 0.06], size: [0.08, 0.02, 0.26], turn: [-15, -100, 0], color: "#f7f7f2", mirror: true}
