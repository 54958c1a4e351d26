name: Whites
slot: legs
look:
  - {shape: sphere, on: pelvis, size: [0.31, 0.39, 0.32], color: "#f7f7f2"}
  - {shape: capsule, on: thigh_l, size: [0.22, 0.22, 0.64], turn: [0, -11, 0], color: "#f7f7f2"}
  - {shape: capsule, on: thigh_r, size: [0.22, 0.22, 0.64], turn: [0, -11, 0], color: "#f7f7f2"}
  - {shape: capsule, on: shin_l, at: [0, 0, 0.03], size: [0.165, 0.165, 0.54], turn: [0, 11, 0], paint: team}
  - {shape: capsule, on: shin_r, at: [0, 0, 0.03], size: [0.165, 0.165, 0.54], turn: [0, 11, 0], paint: team}
