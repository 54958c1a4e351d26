name: Pallbearer
faction: Grave Concern
about: Brought the lid. You bring the rest.
tags: [undead]
cost: 170
health: 120
scale: 1.05
speed: 1.9
gait: {extends: march, cadence: 2.3, knee_lift: 0.16, kick: 0.25, nod: 30}
character: ghoulish
weapon: mace
skin: "#a9b8a0"
offhand: coffin_lid
armor: [wooden_shield]
traits: {melee: 3.5, strength: 2.1, will: 8, morale: 10000}
look:
  - {shape: cylinder, on: head, at: [-0.01, 0, 0.11], size: [0.42, 0.42, 0.025], color: "#24222b"}
  - {shape: cylinder, on: head, at: [-0.01, 0, 0.3], size: [0.26, 0.26, 0.38], color: "#24222b"}
  - {shape: cylinder, on: head, at: [-0.01, 0, 0.16], size: [0.27, 0.27, 0.06], paint: team}
  - {shape: blade, on: pelvis, at: [-0.17, 0.08, -0.2], size: [0.03, 0.16, 0.6], turn: [180, 10, 0], color: "#24222b", mirror: true}
