name: Cross Piglet
faction: Bog Folk
about: Half pig, half elephant, all grievance.
role: specialist
tags: [beast]
tactic: charge
cost: 195
health: 155
skeleton: beast
scale: 0.5
mass: 260
speed: 5
gait: scurry
character: tusker
skin: "#e59aa0"
weapon: {extends: horns, mount: {at: [0.35, 0, -0.28]}, multiplier: 0.9}
traits: {strength: 2.5, endurance: 8, block: 0, morale: 200}
look:
  - {shape: blade, on: torso, at: [0.5, 0, 1.1], size: [0.5, 0.1, 0.7], turn: [0, -20, 0], color: "#5b3a22"}
  - {shape: blade, on: torso, at: [0, 0, 1.15], size: [0.5, 0.1, 0.7], turn: [0, -30, 0], color: "#5b3a22"}
  - {shape: blade, on: torso, at: [-0.5, 0, 1.05], size: [0.5, 0.1, 0.6], turn: [0, -40, 0], color: "#5b3a22"}
