name: Wolf's muzzle
slot: face
skeleton: wolfman
look:
  - {shape: capsule, on: head, at: [0.2, 0, -0.04], size: [0.13, 0.15, 0.32], turn: [0, 90, 0], color: "#8d7c70"}
  - {shape: capsule, on: head, at: [0.16, 0, -0.15], size: [0.06, 0.12, 0.28], turn: [0, 112, 0], color: "#8d7c70"}
  - {shape: sphere, on: head, at: [0.35, 0, -0.005], size: [0.07, 0.09, 0.07], color: "#1d1a26"}
  - {shape: cone, on: head, at: [0.28, 0.045, -0.125], size: [0.035, 0.035, 0.09], turn: [180, 0, 0], color: "#ffffff", mirror: true}
  - {shape: sphere, on: head, at: [0.24, 0.02, -0.19], size: [0.07, 0.07, 0.17], turn: [0, -30, 0], color: "#e8708a"}
