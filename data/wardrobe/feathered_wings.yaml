name: Feathered wings
slot: back
look:
  - {shape: sphere, on: torso, at: [-0.22, 0.3, 0.33], size: [0.035, 0.17, 0.72], turn: [-42, 0, -12], color: "#f7f7f2", mirror: true}
  - {shape: sphere, on: torso, at: [-0.22, 0.33, 0.18], size: [0.035, 0.15, 0.62], turn: [-68, 0, -12], color: "#f7f7f2", mirror: true}
  - {shape: sphere, on: torso, at: [-0.22, 0.27, 0.04], size: [0.035, 0.13, 0.5], turn: [-98, 0, -12], color: "#f7f7f2", mirror: true}
