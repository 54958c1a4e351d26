name: Stubby beard
slot: beard
look:
  - {shape: sphere, on: head, at: [0.12, 0, -0.11], size: [0.12, 0.26, 0.14], color: "#24222b"}
