name: Forked beard
slot: beard
look:
  - {shape: cone, on: head, at: [0.08, 0.06, -0.22], size: [0.16, 0.17, 0.24], turn: [195, -12, 0], color: "#b5552a", mirror: true}
