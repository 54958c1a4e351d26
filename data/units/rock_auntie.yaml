name: Rock Auntie
faction: Bog Folk
about: Brought something for everyone.
role: ranged
cost: 365
health: 260
scale: 1.45
speed: 1.9
gait: {extends: waddle, limp: 0.4, sway: 14}
character: oafish
weapon: boulder
skin: "#a8a080"
girth: 1.4
traits: {strength: 3}
look:
  - {shape: dome, on: head, at: [-0.03, 0, 0.12], size: [0.35, 0.36, 0.17], turn: [0, -25, 0], color: "#9a9a9a"}
  - {shape: sphere, on: head, at: [-0.1, 0, 0.27], size: [0.2, 0.2, 0.2], color: "#9a9a9a"}
  - {shape: capsule, on: head, at: [-0.1, 0, 0.28], size: [0.025, 0.025, 0.4], turn: [75, 0, 0], color: "#f1ead6"}
  - {shape: skirt, on: pelvis, at: [0.01, 0, -0.12], size: [0.58, 0.65, 0.5], color: "#4a3560"}
  - {shape: skirt, on: thigh_l, at: [0, 0, -0.01], size: [0.42, 0.38, 0.6], turn: [0, -11, 0], color: "#4a3560"}
  - {shape: skirt, on: thigh_r, at: [0, 0, -0.01], size: [0.42, 0.38, 0.6], turn: [0, -11, 0], color: "#4a3560"}
  - {shape: cylinder, on: torso, at: [-0.36, 0, 0], size: [0.36, 0.44, 0.4], color: "#9a6a3a"}
  - {shape: sphere, on: torso, at: [-0.37, 0.07, 0.26], size: [0.28, 0.28, 0.28], color: "#8b8880"}
  - {shape: sphere, on: torso, at: [-0.36, -0.12, 0.22], size: [0.22, 0.22, 0.22], color: "#9a9a9a"}
