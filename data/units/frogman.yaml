name: Frogman
faction: Bog Folk
about: Arrives from above, feet first.
role: specialist
cost: 170
health: 110
scale: 0.9
mass: 65
speed: 2.8
weapon: mace
skin: "#6fb043"
girth: 1.15
traits: {agility: 4, dodge: 3}
abilities:
  - {effect: leap, target: enemy, range: 12, min_range: 4, height: 3, cooldown: 4}
  - {trigger: landing, effect: knock_back, radius: 2, speed: 5}
look:
  - {shape: sphere, on: head, at: [-0.02, 0, 0.15], size: [0.44, 0.5, 0.16], color: "#6fb043"}
  - {shape: sphere, on: head, at: [0.05, 0.15, 0.26], size: [0.19, 0.19, 0.19], color: "#f7f7f2", mirror: true}
  - {shape: sphere, on: head, at: [0.125, 0.16, 0.27], size: [0.08, 0.08, 0.08], color: "#24222b", mirror: true}
  - {shape: box, on: shin_l, at: [0.1, 0, -0.26], size: [0.36, 0.24, 0.03], color: "#e08a1e", mirror: true}
