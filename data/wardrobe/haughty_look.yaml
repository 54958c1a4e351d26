name: Haughty look
slot: face
look:
  - {shape: sphere, on: head, at: [0.18, 0, -0.02], size: [0.13, 0.06, 0.08], turn: [0, -20, 0], paint: skin}
  - {shape: box, on: head, at: [0.125, 0.065, 0.1], size: [0.04, 0.1, 0.025], turn: [12, 0, 0], color: "#d8d8dc", mirror: true}
