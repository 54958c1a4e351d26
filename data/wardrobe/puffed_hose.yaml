name: Puffed hose
slot: legs
look:
  - {shape: sphere, on: thigh_l, at: [0, 0.02, 0.1], size: [0.29, 0.27, 0.3], paint: team}
  - {shape: sphere, on: thigh_r, at: [0, -0.02, 0.1], size: [0.29, 0.27, 0.3], paint: team}
