name: Mittens
slot: hands
look:
  - {shape: sphere, on: forearm_l, at: [0.03, 0.005, -0.17], size: [0.19, 0.17, 0.24], paint: team}
  - {shape: sphere, on: forearm_r, at: [0.03, -0.005, -0.17], size: [0.19, 0.17, 0.24], paint: team}
  - {shape: ring, on: forearm_l, at: [0.012, 0, -0.06], size: [0.2, 0.2, 0.08], turn: [0, -11, 0], color: "#f7f7f2"}
  - {shape: ring, on: forearm_r, at: [0.012, 0, -0.06], size: [0.2, 0.2, 0.08], turn: [0, -11, 0], color: "#f7f7f2"}
