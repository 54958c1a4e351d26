name: Cuffs
slot: arms
look:
  - {shape: capsule, on: forearm_l, at: [-0.008, 0, 0.04], size: [0.16, 0.16, 0.34], turn: [0, -11, 0], color: "#24222b"}
  - {shape: capsule, on: forearm_r, at: [-0.008, 0, 0.04], size: [0.16, 0.16, 0.34], turn: [0, -11, 0], color: "#24222b"}
