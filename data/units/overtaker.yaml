name: Overtaker
faction: Grave Concern
about: An undertaker who works in the other direction.
role: support
tags: [undead]
cost: 290
health: 80
scale: 1.1
speed: 2
gait: {extends: shuffle, lean: 24, nod: -20, carriage: paws}
character: ghoulish
skin: "#b9b0c8"
girth: 0.8
traits: {morale: 10000}
abilities:
  - {effect: summon, unit: rattler, range: 14, count: 2, limit: 12, cooldown: 4.6}
look:
  - {shape: skirt, on: pelvis, at: [0.01, 0, -0.15], size: [0.8, 0.9, 0.56], color: "#4a3560"}
  - {shape: skirt, on: thigh_l, at: [0, 0, -0.01], size: [0.52, 0.47, 0.6], turn: [0, -11, 0], color: "#4a3560"}
  - {shape: skirt, on: shin_l, at: [0.01, 0, 0.06], size: [0.56, 0.5, 0.5], turn: [0, 11, 0], color: "#4a3560"}
  - {shape: skirt, on: thigh_r, at: [0, 0, -0.01], size: [0.52, 0.47, 0.6], turn: [0, -11, 0], color: "#4a3560"}
  - {shape: skirt, on: shin_r, at: [0.01, 0, 0.06], size: [0.56, 0.5, 0.5], turn: [0, 11, 0], color: "#4a3560"}
  - {shape: box, on: torso, at: [-0.3, 0, 0.2], size: [0.14, 0.85, 0.8], color: "#8b8880"}
  - {shape: cylinder, on: torso, at: [-0.3, 0, 0.6], size: [0.68, 0.85, 0.14], turn: [0, 90, 0], color: "#8b8880"}
  - {shape: ring, on: head, at: [0, 0, 0.13], size: [0.28, 0.28, 0.05], color: "#7dffb0", paint: glow}
  - {shape: cone, on: head, at: [0, 0.11, 0.23], size: [0.06, 0.06, 0.2], color: "#7dffb0", paint: glow, mirror: true}
