name: Ankle Gnome
faction: Cold Feet
about: Mostly hat.
role: swarm
cost: 41
health: 45
scale: 0.6
mass: 32
speed: 2.7
gait: scurry
character: keen
weapon: {extends: axe, length: 1, zones: [{within: 0.5, multiplier: 6}]}
girth: 1.3
traits: {strength: 1.5, dodge: 2.5, agility: 4, morale: 60}
look:
  - {shape: cone, on: head, at: [-0.04, 0, 0.47], size: [0.36, 0.36, 0.78], turn: [0, -7, 0], paint: team}
  - {shape: cone, on: head, at: [0.13, 0, -0.26], size: [0.2, 0.3, 0.42], turn: [180, 0, 0], color: "#f7f7f2"}
  - {shape: sphere, on: head, at: [0.17, 0, -0.02], size: [0.09, 0.09, 0.09], color: "#f0a0b0"}
  - {shape: capsule, on: thigh_l, size: [0.235, 0.235, 0.64], turn: [0, -11, 0], color: "#5d8a3a"}
  - {shape: capsule, on: thigh_r, size: [0.235, 0.235, 0.64], turn: [0, -11, 0], color: "#5d8a3a"}
