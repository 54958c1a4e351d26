name: Bear's ears
slot: hat
look:
  - {shape: dome, on: head, at: [-0.02, 0, 0.16], size: [0.35, 0.36, 0.18], color: "#8a6a4a"}
  - {shape: sphere, on: head, at: [-0.02, 0.13, 0.26], size: [0.07, 0.12, 0.12], color: "#8a6a4a", mirror: true}
