name: Club
mass: 3.5
length: 0.8
radius: 0.06
multiplier: 1
penetration: 0.1
accuracy: 0.9
balance: 0.15
cooldown: 0.5
hold: {at: [0.32, 0, -0.2], turn: [10, -5, 0]}
carry: {at: [0.26, -0.02, -0.2], turn: [12, -55, 0]}
swings: [{from: 15, arc: 100, gesture: smash}, {from: 75}]
look_length: 0.8
look:
  - {shape: capsule, at: [0, 0, 0.145], size: [0.065, 0.065, 0.51], color: "#9a6a3a"}
  - {shape: capsule, at: [0, 0, 0.41], size: [0.115, 0.115, 0.42], color: "#9a6a3a"}
  - {shape: capsule, at: [0, 0, 0.64], size: [0.185, 0.185, 0.44], color: "#9a6a3a"}
  - {shape: sphere, at: [0.075, 0.02, 0.7], size: [0.085, 0.085, 0.085], color: "#5b3a22"}
  - {shape: sphere, at: [-0.04, 0.065, 0.58], size: [0.075, 0.075, 0.075], color: "#5b3a22"}
  - {shape: sphere, at: [-0.03, -0.075, 0.74], size: [0.075, 0.075, 0.075], color: "#5b3a22"}
  - {shape: cylinder, at: [0, 0, 0.11], size: [0.08, 0.08, 0.06], paint: team}
