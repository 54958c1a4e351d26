name: Tiny crown
slot: hat
look:
  - {shape: ring, on: head, at: [-0.01, 0, 0.16], size: [0.18, 0.18, 0.05], color: "#d9b95c"}
  - {shape: sphere, on: head, at: [-0.01, 0, 0.19], size: [0.07, 0.05, 0.06], color: "#5aa0e0"}
