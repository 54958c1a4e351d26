name: Goatee
slot: beard
look:
  - {shape: cone, on: head, at: [0.12, 0, -0.19], size: [0.06, 0.07, 0.16], turn: [180, -15, 0], color: "#24222b"}
  - {shape: capsule, on: head, at: [0.152, 0.055, -0.052], size: [0.025, 0.025, 0.12], turn: [0, 99, 93], color: "#24222b", mirror: true}
  - {shape: capsule, on: head, at: [0.145, 0.135, -0.035], size: [0.018, 0.018, 0.1], turn: [0, 55, 98], color: "#24222b", mirror: true}
