name: Fangs
slot: face
look:
  - {shape: cone, on: head, at: [0.135, 0.035, -0.125], size: [0.035, 0.035, 0.11], turn: [180, 0, 0], color: "#ffffff", mirror: true}
  - {shape: cone, on: head, at: [-0.02, 0.18, 0.05], size: [0.04, 0.08, 0.18], turn: [-40, 0, 0], paint: skin, mirror: true}
