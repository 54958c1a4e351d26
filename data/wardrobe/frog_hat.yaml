name: Frog hat
slot: hat
look:
  - {shape: sphere, on: head, at: [-0.02, 0, 0.15], size: [0.44, 0.5, 0.16], color: "#6fb043"}
  - {shape: sphere, on: head, at: [0.02, 0.2, 0.2], size: [0.15, 0.15, 0.15], color: "#6fb043", mirror: true}
