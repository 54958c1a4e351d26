name: Mutton chops
slot: beard
look:
  - {shape: sphere, on: head, at: [0.07, 0.13, -0.08], size: [0.15, 0.13, 0.2], turn: [20, 0, 0], color: "#f7f7f2", mirror: true}
