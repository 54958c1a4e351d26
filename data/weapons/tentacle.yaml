name: Tentacle
natural: true
mass: 4
length: 0.8
radius: 0.08
multiplier: 0.5
penetration: 0.1
launch: {angle: 35, knockback: 11, growth: 1}
cooldown: 0.9
hold: {at: [0.35, -0.2, -0.05], turn: [20, 25, 0]}
swings: [{from: 75, lands: 0.8}, {from: 20}]
look_length: 0.8
look:
  - {shape: capsule, at: [-0.02, 0, 0.125], size: [0.17, 0.17, 0.42], turn: [0, 9, 180], color: "#9a5ab0"}
  - {shape: capsule, at: [-0.01, 0, 0.375], size: [0.143, 0.143, 0.4], turn: [0, 13, 0], color: "#9a5ab0"}
  - {shape: capsule, at: [0.02, 0, 0.6], size: [0.115, 0.115, 0.31], color: "#9a5ab0"}
  - {shape: capsule, at: [-0.03, 0, 0.76], size: [0.087, 0.087, 0.24], turn: [0, 40, 180], color: "#9a5ab0"}
  - {shape: capsule, at: [-0.13, 0, 0.79], size: [0.06, 0.06, 0.18], turn: [0, 121, 180], color: "#9a5ab0"}
  - {shape: sphere, at: [0.06, 0, 0.1], size: [0.04, 0.09, 0.09], color: "#f3c6cf"}
  - {shape: sphere, at: [0.04, 0, 0.25], size: [0.04, 0.085, 0.085], color: "#f3c6cf"}
  - {shape: sphere, at: [0.06, 0, 0.4], size: [0.04, 0.075, 0.075], color: "#f3c6cf"}
  - {shape: sphere, at: [0.075, 0, 0.55], size: [0.04, 0.065, 0.065], color: "#f3c6cf"}
  - {shape: sphere, at: [0.06, 0, 0.69], size: [0.04, 0.05, 0.05], color: "#f3c6cf"}
