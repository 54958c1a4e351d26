name: Long whiskers
slot: beard
look:
  - {shape: capsule, on: head, at: [0.15, 0.06, -0.16], size: [0.025, 0.025, 0.26], turn: [8, 0, 0], color: "#24222b", mirror: true}
