name: Woolly Doris
faction: Cold Feet
about: Does not go round things.
role: spectacle
tags: [beast]
tactic: charge
cost: 1800
health: 1100
mass: 3000
speed: 4.3
gait: lumber
character: tusker
skeleton: beast
skin: "#7a5232"
weapon:
  extends: horns
  mount: {at: [0.5, 0, -0.9]}
  length: 1.2
  radius: 1
  hold: {turn: [0, 120, 0]}
  launch: {angle: 62, knockback: 20, growth: 1}
  multiplier: 0.28
  cooldown: 0.25
  look_length: 1.2
  look:
    - {shape: capsule, at: [-0.27, 0.42, -0.19], size: [0.22, 0.22, 0.9], turn: [-20, 28, 0], color: "#f1e6c8", mirror: true}
    - {shape: capsule, at: [-0.2, 0.71, 0.43], size: [0.2, 0.2, 0.98], turn: [-27, -14, 0], color: "#f1e6c8", mirror: true}
    - {shape: cone, at: [-0.56, 0.88, 1], size: [0.19, 0.19, 0.75], turn: [0, -50, 0], color: "#f1e6c8", mirror: true}
crew: [gnome, snowballer, snowballer]
traits: {melee: 3.5, strength: 5, endurance: 10, will: 6, dodge: 0, block: 0, morale: 1000, reduction: 0.15}
look:
  - {shape: sphere, on: head, at: [-0.05, 0, 0.5], size: [0.8, 0.8, 0.5], color: "#6e4a2c"}
  - {shape: box, on: torso, at: [0, 0.72, -0.65], size: [2.1, 0.14, 0.6], turn: [8, 0, 0], color: "#6e4a2c", mirror: true}
