name: Horse
faction: Tin Crown
role: extra
tags: [beast]
tactic: charge
cost: 150
health: 220
mass: 450
speed: 7
gait: prance
character: steed
skeleton: horse
skin: "#e9e2d4"
traits: {strength: 6, endurance: 9, dodge: 0, block: 0}
look:
  - {shape: box, on: torso, at: [0, 0.33, -0.2], size: [1.2, 0.04, 0.5], turn: [6, 0, 0], paint: team, mirror: true}
  - {shape: cone, on: head, at: [-0.15, 0, 0.36], size: [0.1, 0.1, 0.3], turn: [180, 0, 0], paint: team}
