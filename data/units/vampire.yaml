name: Count Calories
faction: Dead Posh
about: Watches what he eats. It usually watches back.
role: specialist
tags: [undead]
immune: [plague, poisoned]
cost: 190
health: 170
scale: 1.1
speed: 3
gait: swoop
character: nocturnal
weapon: sword_cane
skin: "#e4e2ee"
girth: 0.8
traits: {strength: 1.4, melee: 3.5, dodge: 2.5, agility: 4, will: 8, morale: 10000}
abilities:
  - {trigger: hit, target: enemy, cooldown: 0, color: "#d01838", effects: [{effect: damage, amount: 4, beam: drain}, {effect: heal, on: self, share: 0.6}]}
look:
  - {shape: skirt, on: torso, at: [-0.2, 0, -0.36], size: [0.26, 1.1, 1.16], turn: [0, 9, 0], color: "#1d1a26"}
  - {shape: skirt, on: torso, at: [-0.17, 0, -0.36], size: [0.24, 1.02, 1.12], turn: [0, 9, 0], paint: team}
  - {shape: skirt, on: torso, at: [-0.17, 0, 0.4], size: [0.1, 0.74, 0.44], turn: [180, -14, 0], paint: team}
  - {shape: cone, on: torso, at: [-0.22, 0.34, 0.68], size: [0.05, 0.16, 0.24], turn: [-22, -14, 0], paint: team, mirror: true}
  - {shape: dome, on: head, at: [-0.025, 0, 0.105], size: [0.32, 0.33, 0.15], turn: [0, -20, 0], color: "#1d1a26"}
  - {shape: cone, on: head, at: [0.118, 0, 0.11], size: [0.04, 0.11, 0.1], turn: [180, -35, 0], color: "#1d1a26"}
  - {shape: cone, on: head, at: [0.135, 0.035, -0.125], size: [0.035, 0.035, 0.11], turn: [180, 0, 0], color: "#ffffff", mirror: true}
  - {shape: cone, on: head, at: [-0.02, 0.18, 0.05], size: [0.04, 0.08, 0.18], turn: [-40, 0, 0], paint: skin, mirror: true}
  - {shape: sphere, on: torso, at: [0.12, 0, 0.07], size: [0.14, 0.17, 0.3], color: "#f7f7f2"}
  - {shape: sphere, on: torso, at: [0.19, 0, 0.08], size: [0.04, 0.08, 0.08], color: "#d01838", paint: glow}
  - {shape: capsule, on: arm_l, size: [0.175, 0.175, 0.46], turn: [6, 4, 0], color: "#1d1a26"}
  - {shape: capsule, on: forearm_l, at: [-0.008, 0, 0.04], size: [0.16, 0.16, 0.34], turn: [0, -11, 0], color: "#1d1a26"}
  - {shape: capsule, on: arm_r, size: [0.175, 0.175, 0.46], turn: [-6, 4, 0], color: "#1d1a26"}
  - {shape: capsule, on: forearm_r, at: [-0.008, 0, 0.04], size: [0.16, 0.16, 0.34], turn: [0, -11, 0], color: "#1d1a26"}
  - {shape: capsule, on: thigh_l, size: [0.235, 0.235, 0.64], turn: [0, -11, 0], color: "#1d1a26"}
  - {shape: capsule, on: shin_l, at: [0, 0, 0.03], size: [0.195, 0.195, 0.54], turn: [0, 11, 0], color: "#1d1a26"}
  - {shape: capsule, on: thigh_r, size: [0.235, 0.235, 0.64], turn: [0, -11, 0], color: "#1d1a26"}
  - {shape: capsule, on: shin_r, at: [0, 0, 0.03], size: [0.195, 0.195, 0.54], turn: [0, 11, 0], color: "#1d1a26"}
  - {shape: sphere, on: pelvis, size: [0.3, 0.38, 0.34], color: "#1d1a26"}
  - {shape: sphere, on: forearm_l, at: [-0.16, 0, 0.02], size: [0.46, 0.05, 0.4], color: "#1d1a26"}
