name: Button nose
slot: face
look:
  - {shape: sphere, on: head, at: [0.17, 0, -0.02], size: [0.09, 0.09, 0.09], color: "#f0a0b0"}
