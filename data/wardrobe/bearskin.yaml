name: Bearskin
slot: hat
look:
  - {shape: capsule, on: head, at: [-0.02, 0, 0.35], size: [0.34, 0.34, 0.56], color: "#24222b"}
