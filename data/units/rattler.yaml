name: Rattler
faction: Grave Concern
about: Has no stomach for a fight, or for anything.
role: swarm
tags: [undead]
cost: 38
health: 35
mass: 40
speed: 3
gait: {extends: lurch, looseness: 5, peck: 8}
character: ghoulish
weapon: dagger
skin: "#e8e4d0"
girth: 0.6
traits: {melee: 1.8, strength: 0.6, will: 10, endurance: 10, morale: 10000}
look:
  - {shape: box, on: head, at: [0.08, 0, -0.14], size: [0.15, 0.17, 0.08], color: "#f1ead6"}
  - {shape: box, on: head, at: [0.15, 0, -0.1], size: [0.02, 0.14, 0.015], color: "#24222b"}
  - {shape: capsule, on: thigh_l, size: [0.235, 0.235, 0.64], turn: [0, -11, 0], paint: skin}
  - {shape: capsule, on: shin_l, at: [0, 0, 0.03], size: [0.195, 0.195, 0.54], turn: [0, 11, 0], paint: skin}
  - {shape: capsule, on: thigh_r, size: [0.235, 0.235, 0.64], turn: [0, -11, 0], paint: skin}
  - {shape: capsule, on: shin_r, at: [0, 0, 0.03], size: [0.195, 0.195, 0.54], turn: [0, 11, 0], paint: skin}
  - {shape: ring, on: torso, at: [0, 0, 0.1], size: [0.42, 0.42, 0.045], color: "#f1ead6"}
  - {shape: ring, on: torso, at: [0, 0, 0], size: [0.42, 0.42, 0.045], color: "#f1ead6"}
  - {shape: ring, on: torso, at: [0, 0, -0.1], size: [0.42, 0.42, 0.045], color: "#f1ead6"}
