name: Frogman
faction: Bog Folk
about: Arrives from above, feet first.
role: specialist
cost: 106
health: 110
scale: 0.9
mass: 65
speed: 2.8
gait: {extends: lope, crouch: 0.12, stance: 0.14, splay: 45, lean: 12}
character: keen
weapon: mace
skin: "#6fb043"
girth: 1.15
traits: {melee: 3.2, strength: 2, agility: 4, dodge: 3}
abilities:
  - {effect: leap, target: enemy, range: 12, min_range: 4, height: 3, cooldown: 4}
  - {trigger: landing, effect: knock_back, radius: 2, speed: 5, gesture: thump_down}
look:
  - {shape: sphere, on: head, at: [-0.02, 0, 0.15], size: [0.44, 0.5, 0.16], color: "#6fb043"}
  - {shape: sphere, on: head, at: [0.02, 0.2, 0.2], size: [0.15, 0.15, 0.15], color: "#6fb043", mirror: true}
  - {shape: sphere, on: head, at: [0.11, 0, -0.13], size: [0.24, 0.28, 0.16], color: "#d8e89a"}
  - {shape: box, on: shin_l, at: [0.1, 0, -0.26], size: [0.36, 0.24, 0.03], color: "#e08a1e"}
  - {shape: box, on: shin_r, at: [0.1, 0, -0.26], size: [0.36, 0.24, 0.03], color: "#e08a1e"}
  - {shape: capsule, on: thigh_l, size: [0.235, 0.235, 0.64], turn: [0, -11, 0], paint: skin}
  - {shape: capsule, on: shin_l, at: [0, 0, 0.03], size: [0.195, 0.195, 0.54], turn: [0, 11, 0], paint: skin}
  - {shape: capsule, on: thigh_r, size: [0.235, 0.235, 0.64], turn: [0, -11, 0], paint: skin}
  - {shape: capsule, on: shin_r, at: [0, 0, 0.03], size: [0.195, 0.195, 0.54], turn: [0, 11, 0], paint: skin}
