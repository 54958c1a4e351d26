name: Perm
slot: hair
look:
  - {shape: sphere, on: head, at: [0.06, 0, 0.16], size: [0.15, 0.15, 0.15], color: "#c9c6d2"}
  - {shape: sphere, on: head, at: [-0.06, 0, 0.17], size: [0.17, 0.17, 0.17], color: "#c9c6d2"}
  - {shape: sphere, on: head, at: [0.02, 0.11, 0.13], size: [0.14, 0.14, 0.14], color: "#c9c6d2", mirror: true}
  - {shape: sphere, on: head, at: [-0.09, 0.11, 0.08], size: [0.16, 0.16, 0.16], color: "#c9c6d2", mirror: true}
  - {shape: sphere, on: head, at: [-0.03, 0.155, 0.02], size: [0.12, 0.12, 0.12], color: "#c9c6d2", mirror: true}
  - {shape: sphere, on: head, at: [-0.15, 0, 0.04], size: [0.17, 0.17, 0.17], color: "#c9c6d2"}
