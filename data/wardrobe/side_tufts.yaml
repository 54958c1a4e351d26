name: Side tufts
slot: hair
look:
  - {shape: sphere, on: head, at: [0, 0.15, -0.04], size: [0.17, 0.12, 0.22], color: "#d8d8dc", mirror: true}
