name: Red nose
slot: face
look:
  - {shape: sphere, on: head, at: [0.175, 0, -0.025], size: [0.095, 0.095, 0.095], color: "#d8322a"}
