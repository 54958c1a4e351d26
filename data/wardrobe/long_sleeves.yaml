name: Long sleeves
slot: arms
look:
  - {shape: capsule, on: arm_l, size: [0.175, 0.175, 0.46], turn: [6, 4, 0], color: "#1d1a26"}
  - {shape: capsule, on: forearm_l, at: [-0.008, 0, 0.04], size: [0.16, 0.16, 0.34], turn: [0, -11, 0], color: "#1d1a26"}
  - {shape: capsule, on: arm_r, size: [0.175, 0.175, 0.46], turn: [-6, 4, 0], color: "#1d1a26"}
  - {shape: capsule, on: forearm_r, at: [-0.008, 0, 0.04], size: [0.16, 0.16, 0.34], turn: [0, -11, 0], color: "#1d1a26"}
