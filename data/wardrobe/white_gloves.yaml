name: White gloves
slot: hands
look:
  - {shape: sphere, on: forearm_l, at: [0.03, 0.005, -0.16], size: [0.17, 0.17, 0.2], color: "#f7f7f2"}
  - {shape: sphere, on: forearm_r, at: [0.03, -0.005, -0.16], size: [0.17, 0.17, 0.2], color: "#f7f7f2"}
  - {shape: ring, on: forearm_l, at: [0.015, 0, -0.07], size: [0.17, 0.17, 0.05], turn: [0, -11, 0], color: "#f7f7f2"}
  - {shape: ring, on: forearm_r, at: [0.015, 0, -0.07], size: [0.17, 0.17, 0.05], turn: [0, -11, 0], color: "#f7f7f2"}
