name: Dowager's hat
slot: hat
look:
  - {shape: cylinder, on: head, at: [-0.02, 0, 0.16], size: [0.78, 0.78, 0.03], turn: [10, -10, 0], color: "#241a2e"}
  - {shape: dome, on: head, at: [-0.035, -0.015, 0.24], size: [0.32, 0.32, 0.16], turn: [10, -10, 0], paint: team}
  - {shape: sphere, on: head, at: [-0.2, 0.08, 0.44], size: [0.16, 0.06, 0.56], turn: [-12, -28, 0], color: "#7dffb0", glow: 0.6}
  - {shape: sphere, on: head, at: [0.13, 0.03, 0.27], size: [0.13, 0.12, 0.13], color: "#f1ead6"}
