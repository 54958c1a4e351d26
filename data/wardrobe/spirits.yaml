name: Spirits
slot: back
look:
  - {shape: sphere, on: torso, at: [-0.25, 0.48, 0.6], size: [0.2, 0.2, 0.22], color: "#9dffe4", glow: 1, opacity: 0.45, mirror: true}
  - {shape: cone, on: torso, at: [-0.27, 0.43, 0.42], size: [0.17, 0.17, 0.3], turn: [162, 0, 0], color: "#9dffe4", glow: 1, opacity: 0.45, mirror: true}
