name: Nipper
faction: Fishy Business
about: Takes hold of an ankle, and considers the matter closed.
role: swarm
tags: [beast]
cost: 52
health: 70
mass: 40
speed: 3
skeleton: crab
gait: {cadence: 4, knee_lift: 0.2, sway: 10, waggle: 14}
character: crabby
weapon: pincer
offhand: pincer
skin: "#e3a869"
traits: {strength: 1.4, block: 0, morale: 200, reduction: 0.15}
abilities:
  - {trigger: hit, target: enemy, effect: status, status: pinched, cooldown: 2}
look:
  - {shape: sphere, on: shell, size: [0.76, 1, 0.34], paint: skin}
  - {shape: dome, on: shell, at: [-0.04, 0, 0.15], size: [0.74, 1, 0.24], paint: team}
  - {shape: cone, on: shell, at: [0, 0.55, 0.04], size: [0.12, 0.09, 0.2], turn: [-75, 0, 0], paint: skin, mirror: true}
  - {shape: capsule, on: shell, at: [-0.05, 0.465, -0.02], size: [0.075, 0.075, 0.31], turn: [0, 80, 95], paint: skin, mirror: true}
  - {shape: capsule, on: shell, at: [-0.07, 0.63, -0.13], size: [0.055, 0.055, 0.33], turn: [0, 159, 101], paint: skin, mirror: true}
  - {shape: cone, on: front_shin_l, at: [-0.002, 0.003, -0.01], size: [0.12, 0.12, 0.35], turn: [0, 155, 166], paint: skin}
  - {shape: cone, on: hind_shin_l, at: [0.002, 0.003, -0.01], size: [0.12, 0.12, 0.35], turn: [0, 155, 14], paint: skin}
  - {shape: cone, on: front_shin_r, at: [-0.002, -0.003, -0.01], size: [0.12, 0.12, 0.35], turn: [0, 155, -166], paint: skin}
  - {shape: cone, on: hind_shin_r, at: [0.002, -0.003, -0.01], size: [0.12, 0.12, 0.35], turn: [0, 155, -14], paint: skin}
  - {shape: cone, on: shell, at: [-0.16, 0.13, 0.3], size: [0.11, 0.11, 0.12], color: "#f1ead6"}
  - {shape: cone, on: shell, at: [-0.06, -0.2, 0.27], size: [0.08, 0.08, 0.1], color: "#f1ead6"}
