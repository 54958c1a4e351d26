name: Powdered wig
slot: hair
look:
  - {shape: capsule, on: head, at: [-0.04, 0, 0.26], size: [0.3, 0.3, 0.36], color: "#f7f7f2"}
  - {shape: cylinder, on: head, at: [-0.03, 0.17, 0.02], size: [0.11, 0.11, 0.2], turn: [0, 90, 0], color: "#f7f7f2", mirror: true}
  - {shape: cylinder, on: head, at: [-0.03, 0.17, 0.13], size: [0.11, 0.11, 0.2], turn: [0, 90, 0], color: "#f7f7f2", mirror: true}
