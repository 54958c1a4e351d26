name: Boxing gloves
slot: hands
look:
  - {shape: sphere, on: forearm_l, at: [0.035, 0.005, -0.19], size: [0.25, 0.23, 0.29], color: "#d8322a"}
  - {shape: sphere, on: forearm_r, at: [0.035, -0.005, -0.19], size: [0.25, 0.23, 0.29], color: "#d8322a"}
  - {shape: cylinder, on: forearm_l, at: [0.01, 0, -0.04], size: [0.15, 0.15, 0.09], turn: [0, -11, 0], color: "#f7f7f2"}
  - {shape: cylinder, on: forearm_r, at: [0.01, 0, -0.04], size: [0.15, 0.15, 0.09], turn: [0, -11, 0], color: "#f7f7f2"}
