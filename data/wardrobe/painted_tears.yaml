name: Painted tears
slot: face
look:
  - {shape: blade, on: head, at: [0.128, 0.075, -0.065], size: [0.02, 0.03, 0.07], turn: [180, 0, 0], color: "#24222b", mirror: true}
