name: Tent Pegger
faction: Cold Feet
about: To him, everything looks like a peg.
role: specialist
cost: 195
health: 190
scale: 1.2
speed: 2.1
gait: stomp
character: brutish
weapon: {extends: hammer, accuracy: 0.9}
skin: "#f3c8a8"
girth: 1.3
traits: {strength: 2.4, melee: 4}
look:
  - {shape: sphere, on: torso, at: [-0.05, 0.2, 0.19], size: [0.36, 0.32, 0.24], color: "#8a6a4a", mirror: true}
  - {shape: dome, on: head, at: [-0.02, 0, 0.16], size: [0.35, 0.36, 0.18], color: "#8a6a4a"}
  - {shape: sphere, on: head, at: [-0.02, 0.13, 0.26], size: [0.07, 0.12, 0.12], color: "#8a6a4a", mirror: true}
  - {shape: capsule, on: head, at: [0.13, 0.08, -0.2], size: [0.06, 0.06, 0.3], color: "#d9b95c", mirror: true}
  - {shape: capsule, on: thigh_l, size: [0.235, 0.235, 0.64], turn: [0, -11, 0], color: "#8a6a4a"}
  - {shape: capsule, on: thigh_r, size: [0.235, 0.235, 0.64], turn: [0, -11, 0], color: "#8a6a4a"}
