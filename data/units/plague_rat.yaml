name: Wainscot Rat
faction: Dead Posh
about: Has something going round, and would like you to have it.
role: swarm
tags: [beast]
immune: [plague]
cost: 45
health: 40
skeleton: rodent
mass: 35
speed: 3.4
gait: skitter
character: whiskery
weapon: rat_teeth
skin: "#77707c"
traits: {strength: 1.1, dodge: 2.5, block: 0, agility: 4, endurance: 6, morale: 100}
abilities:
  - {trigger: hit, target: enemy, effect: status, status: plague, cooldown: 1}
look:
  - {shape: cone, on: head, at: [0.18, 0, -0.04], size: [0.18, 0.2, 0.26], turn: [0, 98, 0], paint: skin}
  - {shape: sphere, on: head, at: [0.31, 0, -0.055], size: [0.07, 0.07, 0.07], color: "#f09aa8"}
  - {shape: box, on: head, at: [0.21, 0, -0.135], size: [0.02, 0.07, 0.1], color: "#f5e6a8"}
  - {shape: cylinder, on: head, at: [0.23, 0, -0.045], size: [0.01, 0.01, 0.42], turn: [78, 0, 0], color: "#f1ead6", mirror: true}
  - {shape: sphere, on: head, at: [-0.04, 0.14, 0.17], size: [0.04, 0.21, 0.22], paint: skin, mirror: true}
  - {shape: sphere, on: head, at: [-0.025, 0.14, 0.17], size: [0.03, 0.15, 0.16], color: "#f09aa8", mirror: true}
  - {shape: cylinder, on: torso, at: [0.04, 0, 0], size: [0.43, 0.43, 0.3], turn: [0, 90, 0], paint: team}
  - {shape: ring, on: torso, at: [0.3, 0, 0.06], size: [0.42, 0.42, 0.08], turn: [0, 65, 0], color: "#f7f7f2"}
  - {shape: capsule, on: tail, size: [0.07, 0.07, 0.42], turn: [0, -82, 0], color: "#f09aa8"}
  - {shape: cone, on: tail, at: [-0.32, 0, 0.16], size: [0.065, 0.065, 0.42], turn: [0, -48, 0], color: "#f09aa8"}
