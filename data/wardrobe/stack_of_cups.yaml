name: Stack of cups
slot: hat
look:
  - {shape: skirt, on: head, at: [0, 0, 0.27], size: [0.16, 0.16, 0.15], turn: [180, 0, 0], color: "#f7f7f2"}
  - {shape: skirt, on: head, at: [0, 0.015, 0.41], size: [0.16, 0.16, 0.15], turn: [174, 0, 0], paint: team}
  - {shape: skirt, on: head, at: [0, 0.04, 0.55], size: [0.16, 0.16, 0.15], turn: [166, 0, 0], color: "#f7f7f2"}
  - {shape: cylinder, on: head, at: [0, 0.058, 0.622], size: [0.135, 0.135, 0.012], turn: [-14, 0, 0], color: "#4b2e1a"}
