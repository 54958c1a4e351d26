extends: club
name: Tree
mass: 2.5
length: 1.1
radius: 0.09
multiplier: 0.35
cooldown: 0.7
launch: {angle: 35, knockback: 17, growth: 1}
swings: [{from: 60, gesture: sweep}, {from: 25, gesture: smash}]
look_length: 1.1
accuracy: 2
look:
  - {shape: cylinder, at: [0, 0, 0.4], size: [0.09, 0.09, 1.05], color: "#5b3a22"}
  - {shape: cone, at: [0, 0, -0.08], size: [0.17, 0.17, 0.16], color: "#5b3a22"}
  - {shape: sphere, at: [0, 0, 0.98], size: [0.4, 0.4, 0.34], color: "#5d8a3a"}
  - {shape: sphere, at: [0.12, 0.05, 0.8], size: [0.26, 0.26, 0.26], color: "#4c7830"}
  - {shape: sphere, at: [-0.1, -0.08, 0.84], size: [0.28, 0.28, 0.28], color: "#6f9c44"}
  - {shape: sphere, at: [0.17, -0.08, 1], size: [0.06, 0.06, 0.06], color: "#c8382f"}
