name: Wild Mr Howell
faction: Dead Posh
about: Will write to apologise in the morning.
role: extra
tags: [beast]
cost: 200
health: 300
skeleton: wolfman
scale: 1.35
mass: 150
speed: 4.2
gait: prowl
character: lupine
weapon: wolf_claws
offhand: wolf_claws
skin: "#6a5a52"
traits: {strength: 3, melee: 3.5, block: 0, agility: 5, endurance: 8, will: 8, morale: 10000}
abilities:
  - {effect: leap, target: enemy, range: 10, min_range: 4, height: 1.6, cooldown: 5}
look:
  - {shape: capsule, on: head, at: [0.2, 0, -0.04], size: [0.13, 0.15, 0.32], turn: [0, 90, 0], color: "#8d7c70"}
  - {shape: capsule, on: head, at: [0.16, 0, -0.15], size: [0.06, 0.12, 0.28], turn: [0, 112, 0], color: "#8d7c70"}
  - {shape: sphere, on: head, at: [0.35, 0, -0.005], size: [0.07, 0.09, 0.07], color: "#1d1a26"}
  - {shape: cone, on: head, at: [0.28, 0.045, -0.125], size: [0.035, 0.035, 0.09], turn: [180, 0, 0], color: "#ffffff", mirror: true}
  - {shape: sphere, on: head, at: [0.24, 0.02, -0.19], size: [0.07, 0.07, 0.17], turn: [0, -30, 0], color: "#e8708a"}
  - {shape: cone, on: head, at: [-0.03, 0.125, 0.21], size: [0.08, 0.14, 0.28], turn: [-20, 0, 0], paint: skin, mirror: true}
  - {shape: dome, on: head, at: [0, 0, 0.22], size: [0.15, 0.15, 0.11], color: "#2b2933"}
  - {shape: cylinder, on: head, at: [0, 0, 0.168], size: [0.22, 0.19, 0.016], color: "#2b2933"}
  - {shape: sphere, on: torso, at: [-0.04, 0, 0.12], size: [0.5, 0.64, 0.42], paint: skin}
  - {shape: cone, on: torso, at: [-0.25, 0.1, 0.27], size: [0.16, 0.16, 0.3], turn: [-15, -55, 0], color: "#463a35", mirror: true}
  - {shape: cone, on: torso, at: [-0.3, 0, 0.08], size: [0.16, 0.16, 0.28], turn: [0, -80, 0], color: "#463a35"}
  - {shape: cone, on: torso, at: [0.23, 0.05, 0.1], size: [0.04, 0.09, 0.1], turn: [90, 0, 0], color: "#f0d060", mirror: true}
  - {shape: sphere, on: tail, at: [-0.1, 0, -0.02], size: [0.56, 0.24, 0.24], turn: [0, -10, 0], paint: skin}
