name: Tin Opener
faction: Grave Concern
about: Knows where the knight ends and the armour begins.
role: specialist
tags: [undead]
cost: 48
health: 70
scale: 0.92
speed: 3.4
gait: sneak
character: ghoulish
weapon: mail_breaker
skin: "#a9b8a0"
girth: 0.85
traits: {strength: 0.55, melee: 3.5, dodge: 3, morale: 10000}
look:
  - {shape: cone, on: head, at: [0.3, 0, -0.06], size: [0.14, 0.14, 0.38], turn: [0, 102, 0], color: "#f1ead6"}
  - {shape: cone, on: head, at: [-0.12, 0, 0.22], size: [0.38, 0.36, 0.42], turn: [0, -35, 0], color: "#4a3560"}
  - {shape: cone, on: torso, at: [-0.06, 0, 0.08], size: [0.5, 0.6, 0.5], paint: team}
