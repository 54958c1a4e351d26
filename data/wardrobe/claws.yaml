name: Claws
slot: hands
look:
  - {shape: cone, on: forearm_l, at: [0.005, 0.005, -0.29], size: [0.035, 0.035, 0.15], turn: [180, 0.25, 0], color: "#f1ead6"}
  - {shape: cone, on: forearm_r, at: [0.005, -0.005, -0.29], size: [0.035, 0.035, 0.15], turn: [-180, 0.25, 0], color: "#f1ead6"}
  - {shape: cone, on: forearm_l, at: [0.05, 0.005, -0.29], size: [0.035, 0.035, 0.15], turn: [180, -11, 0], color: "#f1ead6"}
  - {shape: cone, on: forearm_r, at: [0.05, -0.005, -0.29], size: [0.035, 0.035, 0.15], turn: [-180, -11, 0], color: "#f1ead6"}
  - {shape: cone, on: forearm_l, at: [0.095, 0.005, -0.29], size: [0.035, 0.035, 0.15], turn: [180, -22.25, 0], color: "#f1ead6"}
  - {shape: cone, on: forearm_r, at: [0.095, -0.005, -0.29], size: [0.035, 0.035, 0.15], turn: [-180, -22.25, 0], color: "#f1ead6"}
