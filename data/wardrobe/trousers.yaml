name: Trousers
slot: legs
look:
  - {shape: capsule, on: thigh_l, size: [0.235, 0.235, 0.64], turn: [0, -11, 0], color: "#4a4852"}
  - {shape: capsule, on: shin_l, at: [0, 0, 0.03], size: [0.195, 0.195, 0.54], turn: [0, 11, 0], color: "#4a4852"}
  - {shape: capsule, on: thigh_r, size: [0.235, 0.235, 0.64], turn: [0, -11, 0], color: "#4a4852"}
  - {shape: capsule, on: shin_r, at: [0, 0, 0.03], size: [0.195, 0.195, 0.54], turn: [0, 11, 0], color: "#4a4852"}
