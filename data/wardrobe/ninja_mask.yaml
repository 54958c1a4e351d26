name: Ninja mask
slot: face
look:
  - {shape: dome, on: head, at: [-0.01, 0, 0.135], size: [0.33, 0.34, 0.12], color: "#24222b"}
  - {shape: cylinder, on: head, at: [0, 0, -0.08], size: [0.32, 0.32, 0.12], color: "#24222b"}
