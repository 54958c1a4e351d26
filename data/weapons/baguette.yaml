extends: club
name: Last week's baguette
mass: 3.3
length: 0.9
radius: 0.05
look_length: 0.9
look:
  - {shape: capsule, at: [0, 0, 0.38], size: [0.13, 0.14, 1.06], color: "#d99a4a"}
  - {shape: sphere, at: [0, 0, 0.25], size: [0.145, 0.155, 0.05], turn: [30, 0, 0], color: "#f6e2b0"}
  - {shape: sphere, at: [0, 0, 0.42], size: [0.145, 0.155, 0.05], turn: [30, 0, 0], color: "#f6e2b0"}
  - {shape: sphere, at: [0, 0, 0.59], size: [0.145, 0.155, 0.05], turn: [30, 0, 0], color: "#f6e2b0"}
  - {shape: sphere, at: [0, 0, 0.76], size: [0.145, 0.155, 0.05], turn: [30, 0, 0], color: "#f6e2b0"}
