name: Stumpguard
faction: Bog Folk
about: Thinks that he is hiding.
cost: 184
health: 130
mass: 85
speed: 2
gait: sneak
character: oafish
weapon: axe
offhand: bark_shield
armor: [wooden_shield]
skin: "#c09468"
girth: 1.2
traits: {melee: 3.2}
look:
  - {shape: cylinder, on: head, at: [-0.01, 0, 0.25], size: [0.36, 0.36, 0.32], color: "#5b3a22"}
  - {shape: cylinder, on: head, at: [-0.01, 0, 0.41], size: [0.3, 0.3, 0.015], color: "#d8c08a"}
  - {shape: capsule, on: head, at: [-0.01, 0.24, 0.36], size: [0.06, 0.06, 0.32], turn: [-50, 0, 0], color: "#5b3a22"}
  - {shape: sphere, on: head, at: [-0.01, 0.38, 0.5], size: [0.2, 0.2, 0.14], color: "#5d8a3a"}
  - {shape: cone, on: head, at: [0.13, 0, -0.2], size: [0.16, 0.24, 0.26], turn: [180, 0, 0], color: "#5d8a3a"}
