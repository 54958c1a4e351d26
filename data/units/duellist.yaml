name: Duellist
faction: Powder Club
about: Finds the gap in your armour, and in your upbringing.
role: specialist
cost: 75
health: 85
speed: 3.2
gait: strut
character: vain
weapon: rapier
skin: "#f3d6c0"
girth: 0.8
traits: {strength: 0.5, melee: 4, dodge: 3.5, block: 1.5, agility: 4}
look:
  - {shape: cylinder, on: torso, at: [0, 0, 0.24], size: [0.5, 0.5, 0.07], color: "#f7f7f2"}
  - {shape: capsule, on: head, at: [-0.04, 0, 0.26], size: [0.3, 0.3, 0.36], color: "#f7f7f2"}
  - {shape: cylinder, on: head, at: [-0.03, 0.17, 0.02], size: [0.11, 0.11, 0.2], turn: [0, 90, 0], color: "#f7f7f2", mirror: true}
  - {shape: cylinder, on: head, at: [-0.03, 0.17, 0.13], size: [0.11, 0.11, 0.2], turn: [0, 90, 0], color: "#f7f7f2", mirror: true}
  - {shape: sphere, on: thigh_l, at: [0, 0.02, 0.1], size: [0.29, 0.27, 0.3], paint: team}
  - {shape: sphere, on: thigh_r, at: [0, -0.02, 0.1], size: [0.29, 0.27, 0.3], paint: team}
