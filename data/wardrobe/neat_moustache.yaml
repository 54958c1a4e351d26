name: Neat moustache
slot: beard
look:
  - {shape: sphere, on: head, at: [0.15, 0.05, -0.05], size: [0.04, 0.12, 0.035], turn: [15, 0, 0], color: "#3a2416", mirror: true}
