name: The Inevitable
faction: Grave Concern
about: Mows.
role: spectacle
tags: [undead]
cost: 650
health: 610
scale: 1.9
mass: 320
speed: 2.4
gait: {extends: glide, crouch: 0.03, lean: 16, nod: 10}
character: ghoulish
weapon: scythe
skin: "#e8e4d0"
girth: 0.8
traits: {strength: 2.2, melee: 4, will: 10, endurance: 10, agility: 4, morale: 10000}
abilities:
  - {trigger: hurt, target: enemy, effect: freeze, range: 4, duration: 1.5, cooldown: 2}
  - {trigger: death, effect: explode, radius: 5, speed: 10, amount: 0.5}
look:
  - {shape: skirt, on: pelvis, at: [0.01, 0, -0.17], size: [0.86, 0.96, 0.6], color: "#24222b"}
  - {shape: skirt, on: thigh_l, at: [0, 0, -0.01], size: [0.56, 0.5, 0.6], turn: [0, -11, 0], color: "#24222b"}
  - {shape: skirt, on: shin_l, at: [0.01, 0, 0.06], size: [0.6, 0.54, 0.5], turn: [0, 11, 0], color: "#24222b"}
  - {shape: skirt, on: thigh_r, at: [0, 0, -0.01], size: [0.56, 0.5, 0.6], turn: [0, -11, 0], color: "#24222b"}
  - {shape: skirt, on: shin_r, at: [0.01, 0, 0.06], size: [0.6, 0.54, 0.5], turn: [0, 11, 0], color: "#24222b"}
  - {shape: capsule, on: torso, at: [0, 0, -0.02], size: [0.39, 0.39, 0.5], color: "#24222b"}
  - {shape: sphere, on: head, at: [-0.07, 0, 0.03], size: [0.36, 0.4, 0.42], color: "#24222b"}
  - {shape: cone, on: head, at: [-0.17, 0, 0.25], size: [0.24, 0.24, 0.36], turn: [0, -40, 0], color: "#24222b"}
  - {shape: cone, on: torso, at: [-0.03, 0, 0.16], size: [0.46, 0.66, 0.34], color: "#24222b"}
  - {shape: blade, on: torso, at: [-0.24, 0.5, 0.3], size: [0.04, 0.3, 0.9], turn: [-50, 0, 0], paint: team, mirror: true}
