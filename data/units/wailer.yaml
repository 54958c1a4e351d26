name: Wailer
faction: Grave Concern
about: One long complaint, and the front rank leaves.
role: specialist
tags: [undead]
cost: 225
health: 90
mass: 70
speed: 2.8
gait: {extends: glide, carriage: haunting}
character: ghoulish
skin: "#dfeef0"
traits: {morale: 10000}
abilities:
  - {effect: hover, height: 0.5, duration: 2, cooldown: 1}
  - {effect: knock_back, target: enemy, range: 6, radius: 2, speed: 16, cooldown: 5, gesture: wail}
look:
  - {shape: skirt, on: pelvis, at: [0.01, 0, -0.15], size: [0.68, 0.76, 0.56], color: "#dfeef0"}
  - {shape: skirt, on: thigh_l, at: [0, 0, -0.01], size: [0.5, 0.45, 0.6], turn: [0, -11, 0], color: "#dfeef0"}
  - {shape: skirt, on: shin_l, at: [0.02, 0, -0.02], size: [0.62, 0.56, 0.66], turn: [0, 11, 0], color: "#dfeef0"}
  - {shape: skirt, on: thigh_r, at: [0, 0, -0.01], size: [0.5, 0.45, 0.6], turn: [0, -11, 0], color: "#dfeef0"}
  - {shape: skirt, on: shin_r, at: [0.02, 0, -0.02], size: [0.62, 0.56, 0.66], turn: [0, 11, 0], color: "#dfeef0"}
  - {shape: capsule, on: torso, at: [0, 0, -0.02], size: [0.43, 0.43, 0.5], color: "#dfeef0"}
  - {shape: sphere, on: head, at: [0.14, 0, -0.08], size: [0.06, 0.1, 0.14], color: "#24222b"}
  - {shape: ring, on: torso, at: [0, 0, 0.2], size: [0.42, 0.42, 0.08], paint: team}
  - {shape: cone, on: head, at: [-0.2, 0, 0.16], size: [0.26, 0.26, 0.5], turn: [0, -60, 0], color: "#dfeef0"}
