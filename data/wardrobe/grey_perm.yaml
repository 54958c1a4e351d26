name: Grey perm
slot: hair
look:
  - {shape: sphere, on: head, at: [-0.09, 0, 0.06], size: [0.28, 0.34, 0.26], color: "#c9c6d2"}
