name: Novice
faction: Paper Lantern
about: Has had one lesson.
role: swarm
cost: 36
health: 55
scale: 0.8
mass: 42
speed: 3.4
gait: scurry
character: keen
weapon: {extends: fists, multiplier: 4}
offhand: {extends: fists, multiplier: 4}
skin: "#e9bd92"
traits: {strength: 2, dodge: 2.5, agility: 3}
look:
  - {shape: ring, on: head, at: [0, 0, 0.09], size: [0.31, 0.31, 0.06], color: "#f7f7f2"}
  - {shape: blade, on: head, at: [-0.26, 0.05, 0.06], size: [0.08, 0.02, 0.26], turn: [-15, -100, 0], color: "#f7f7f2", mirror: true}
  - {shape: sphere, on: head, at: [-0.02, 0, 0.2], size: [0.12, 0.12, 0.12], color: "#24222b"}
  - {shape: ring, on: torso, at: [0, 0, -0.17], size: [0.36, 0.38, 0.07], color: "#f7f7f2"}
  - {shape: capsule, on: thigh_l, size: [0.235, 0.235, 0.64], turn: [0, -11, 0], color: "#f7f7f2"}
  - {shape: capsule, on: thigh_r, size: [0.235, 0.235, 0.64], turn: [0, -11, 0], color: "#f7f7f2"}
