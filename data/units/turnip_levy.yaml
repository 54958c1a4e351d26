name: Turnip Levy
faction: Tin Crown
about: Was told that there would be lunch.
role: swarm
cost: 47
health: 46
scale: 0.92
speed: 2.7
gait: trudge
character: oafish
weapon: pitchfork
traits: {strength: 2.4, melee: 1.8, block: 0.3, morale: 10}
girth: 0.9
look:
  - {shape: cylinder, on: head, at: [0, 0, 0.1], size: [0.6, 0.6, 0.025], turn: [8, -8, 0], color: "#d9b95c"}
  - {shape: dome, on: head, at: [-0.01, 0, 0.17], size: [0.29, 0.29, 0.14], turn: [8, -8, 0], color: "#d9b95c"}
  - {shape: cylinder, on: torso, at: [-0.27, 0, 0], size: [0.26, 0.3, 0.34], color: "#9a6a3a"}
  - {shape: sphere, on: torso, at: [-0.28, 0, 0.21], size: [0.2, 0.2, 0.2], color: "#c9a0d0"}
  - {shape: cone, on: torso, at: [-0.3, 0, 0.4], size: [0.16, 0.16, 0.22], turn: [180, 0, 0], color: "#5d8a3a"}
  - {shape: capsule, on: thigh_l, size: [0.235, 0.235, 0.64], turn: [0, -11, 0], color: "#b9a070"}
  - {shape: capsule, on: thigh_r, size: [0.235, 0.235, 0.64], turn: [0, -11, 0], color: "#b9a070"}
