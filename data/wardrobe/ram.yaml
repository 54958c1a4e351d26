name: Ram
slot: face
skeleton: cart
look:
  - {shape: cone, on: chassis, at: [1.35, 0, 0.3], size: [0.3, 0.3, 0.9], turn: [0, 50, 0], color: "#9a6a3a"}
