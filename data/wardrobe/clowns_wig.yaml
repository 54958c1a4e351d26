name: Clown's wig
slot: hair
look:
  - {shape: sphere, on: head, at: [-0.02, 0.17, 0.07], size: [0.19, 0.19, 0.19], color: "#f08a1e", mirror: true}
  - {shape: sphere, on: head, at: [-0.13, 0, 0.05], size: [0.17, 0.24, 0.19], color: "#f08a1e"}
