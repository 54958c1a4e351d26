name: Handlebar
slot: beard
look:
  - {shape: capsule, on: head, at: [0.152, 0.055, -0.053], size: [0.05, 0.05, 0.14], turn: [0, 106, 93], color: "#24222b", mirror: true}
  - {shape: capsule, on: head, at: [0.14, 0.145, -0.048], size: [0.04, 0.04, 0.14], turn: [0, 69, 103], color: "#24222b", mirror: true}
  - {shape: capsule, on: head, at: [0.13, 0.19, 0], size: [0.03, 0.03, 0.09], color: "#24222b", mirror: true}
