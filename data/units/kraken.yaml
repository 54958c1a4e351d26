name: Catch of the Day
faction: Fishy Business
about: Opinions differ on who caught whom.
role: spectacle
tags: [beast]
immune: [netted, pinched, inked]
cost: 1170
health: 1100
scale: 1.9
mass: 900
speed: 2.6
skeleton: octopus
gait: {extends: lumber, stamp: 0, bob: 0.1, knee_lift: 0.22, sway: 12, looseness: 3}
character: writhing
weapon: tentacle
offhand: tentacle
skin: "#9a5ab0"
traits: {melee: 1.5, strength: 2.2, endurance: 8, will: 4, dodge: 0, block: 0, morale: 1000}
abilities:
  - {effect: pull, target: enemy, range: 11, min_range: 4, targets: 3, speed: 12, cooldown: 6, gesture: gather_in,
     beam: drain, color: "#9a5ab0"}
  - {trigger: hurt, effect: status, status: inked, radius: 4, cooldown: 8, gesture: squirt, particles: smoke, color: "#15121f"}
look:
  - {shape: sphere, on: head, at: [-0.16, 0, 0.2], size: [0.8, 0.74, 0.8], paint: skin}
  - {shape: dome, on: head, at: [-0.14, 0, 0.66], size: [0.5, 1.1, 0.26], turn: [186, 0, 0], paint: team}
  - {shape: ring, on: head, at: [-0.14, -0.013, 0.785], size: [0.54, 1.15, 0.06], turn: [6, 0, 0], color: "#f7f7f2"}
  - {shape: cylinder, on: head, at: [-0.14, -0.013, 0.79], size: [0.45, 1.05, 0.01], turn: [6, 0, 0], color: "#9a6a3a"}
  - {shape: cylinder, on: head, at: [-0.14, -0.05, 1.08], size: [0.035, 0.035, 0.6], turn: [6, 0, 0], color: "#9a6a3a"}
  - {shape: wedge, on: head, at: [-0.14, 0.14, 1.13], size: [0.36, 0.02, 0.46], turn: [0, -6, -90], color: "#f7f7f2"}
  - {shape: ring, on: body, at: [0, 0, 0.08], size: [0.86, 0.86, 0.17], paint: team}
  - {shape: box, on: body, at: [0, 0, 0.08], size: [0.87, 0.15, 0.18], color: "#f7f7f2"}
  - {shape: capsule, on: front_shin_l, at: [0, 0, 0.007], size: [0.21, 0.21, 0.57], turn: [0, 159, 157], paint: skin}
  - {shape: capsule, on: front_shin_l, at: [0.01, 0.092, -0.17], size: [0.167, 0.167, 0.36], turn: [0, 96, 44], paint: skin}
  - {shape: capsule, on: front_shin_l, at: [0.13, 0.21, -0.13], size: [0.123, 0.123, 0.3], turn: [0, 55, 45], paint: skin}
  - {shape: capsule, on: front_shin_l, at: [0.155, 0.24, -0.03], size: [0.08, 0.08, 0.2], turn: [0, 33, -141], paint: skin}
  - {shape: capsule, on: hind_shin_l, at: [0, 0, 0.007], size: [0.21, 0.21, 0.57], turn: [0, 159, 23], paint: skin}
  - {shape: capsule, on: hind_shin_l, at: [-0.01, 0.092, -0.17], size: [0.167, 0.167, 0.36], turn: [0, 96, 136], paint: skin}
  - {shape: capsule, on: hind_shin_l, at: [-0.13, 0.21, -0.13], size: [0.123, 0.123, 0.3], turn: [0, 55, 135], paint: skin}
  - {shape: capsule, on: hind_shin_l, at: [-0.155, 0.24, -0.03], size: [0.08, 0.08, 0.2], turn: [0, 33, -39], paint: skin}
  - {shape: capsule, on: feeler_tip_l, at: [-0.015, 0.085, 0.255], size: [0.115, 0.115, 0.29], turn: [0, 31, 84], paint: skin}
  - {shape: capsule, on: feeler_tip_l, at: [-0.005, 0.19, 0.335], size: [0.085, 0.085, 0.21], turn: [0, 85, 85], paint: skin}
  - {shape: capsule, on: feeler_tip_l, at: [0, 0.265, 0.295], size: [0.055, 0.055, 0.15], turn: [0, 162, 90], paint: skin}
  - {shape: sphere, on: feeler_tip_l, at: [0.06, 0, 0], size: [0.04, 0.08, 0.08], color: "#f3c6cf"}
  - {shape: sphere, on: feeler_tip_l, at: [0.05, 0.04, 0.14], size: [0.04, 0.07, 0.07], color: "#f3c6cf"}
  - {shape: capsule, on: front_shin_r, at: [0, 0, 0.007], size: [0.21, 0.21, 0.57], turn: [0, 159, -157], paint: skin}
  - {shape: capsule, on: front_shin_r, at: [0.01, -0.092, -0.17], size: [0.167, 0.167, 0.36], turn: [0, 96, -44], paint: skin}
  - {shape: capsule, on: front_shin_r, at: [0.13, -0.21, -0.13], size: [0.123, 0.123, 0.3], turn: [0, 55, -45], paint: skin}
  - {shape: capsule, on: front_shin_r, at: [0.155, -0.24, -0.03], size: [0.08, 0.08, 0.2], turn: [0, 33, 141], paint: skin}
  - {shape: capsule, on: hind_shin_r, at: [0, 0, 0.007], size: [0.21, 0.21, 0.57], turn: [0, 159, -23], paint: skin}
  - {shape: capsule, on: hind_shin_r, at: [-0.01, -0.092, -0.17], size: [0.167, 0.167, 0.36], turn: [0, 96, -136], paint: skin}
  - {shape: capsule, on: hind_shin_r, at: [-0.13, -0.21, -0.13], size: [0.123, 0.123, 0.3], turn: [0, 55, -135], paint: skin}
  - {shape: capsule, on: hind_shin_r, at: [-0.155, -0.24, -0.03], size: [0.08, 0.08, 0.2], turn: [0, 33, 39], paint: skin}
  - {shape: capsule, on: feeler_tip_r, at: [-0.015, -0.085, 0.255], size: [0.115, 0.115, 0.29], turn: [0, 31, -84], paint: skin}
  - {shape: capsule, on: feeler_tip_r, at: [-0.005, -0.19, 0.335], size: [0.085, 0.085, 0.21], turn: [0, 85, -85], paint: skin}
  - {shape: capsule, on: feeler_tip_r, at: [0, -0.265, 0.295], size: [0.055, 0.055, 0.15], turn: [0, 162, -90], paint: skin}
  - {shape: sphere, on: feeler_tip_r, at: [0.06, 0, 0], size: [0.04, 0.08, 0.08], color: "#f3c6cf"}
  - {shape: sphere, on: feeler_tip_r, at: [0.05, -0.04, 0.14], size: [0.04, 0.07, 0.07], color: "#f3c6cf"}
