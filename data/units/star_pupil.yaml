name: Star Pupil
faction: Paper Lantern
about: Would be invisible, but for the scarf.
role: ranged
tactic: skirmish
cost: 170
health: 54
scale: 0.95
speed: 3.5
gait: dash
character: keen
weapon: throwing_star
girth: 0.85
traits: {dodge: 4, agility: 4}
look:
  - {shape: dome, on: head, at: [-0.01, 0, 0.135], size: [0.33, 0.34, 0.12], color: "#24222b"}
  - {shape: cylinder, on: head, at: [0, 0, -0.08], size: [0.32, 0.32, 0.12], color: "#24222b"}
  - {shape: ring, on: torso, at: [0, 0, 0.22], size: [0.3, 0.32, 0.09], paint: team}
  - {shape: blade, on: torso, at: [-0.48, 0.05, 0.26], size: [0.18, 0.03, 0.75], turn: [-8, -82, 0], paint: team}
  - {shape: box, on: torso, at: [-0.2, 0, 0.05], size: [0.04, 0.05, 0.9], turn: [35, 0, 0], color: "#24222b"}
  - {shape: capsule, on: thigh_l, size: [0.235, 0.235, 0.64], turn: [0, -11, 0], color: "#24222b"}
  - {shape: capsule, on: thigh_r, size: [0.235, 0.235, 0.64], turn: [0, -11, 0], color: "#24222b"}
