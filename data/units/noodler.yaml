name: Noodler
faction: Paper Lantern
about: Trained on dough. Hits nearly everything but himself.
role: specialist
cost: 79
health: 100
speed: 3.2
gait: {extends: scurry, cadence: 3.7, crouch: 0.04, lean: -18, sway: 10, looseness: 4, arm_swing: 24, elbow: 4}
character: keen
weapon: nunchucks
skin: "#e3ad7d"
traits: {strength: 2.1, melee: 3, dodge: 3, agility: 3}
look:
  - {shape: cone, on: head, at: [0, 0, 0.19], size: [0.74, 0.74, 0.2], color: "#d9b95c"}
  - {shape: capsule, on: head, at: [0.15, 0.06, -0.16], size: [0.025, 0.025, 0.26], turn: [8, 0, 0], color: "#24222b", mirror: true}
  - {shape: box, on: pelvis, at: [0.15, 0, -0.12], size: [0.02, 0.3, 0.42], color: "#f7f7f2"}
  - {shape: capsule, on: thigh_l, size: [0.235, 0.235, 0.64], turn: [0, -11, 0], color: "#f7f7f2"}
  - {shape: capsule, on: thigh_r, size: [0.235, 0.235, 0.64], turn: [0, -11, 0], color: "#f7f7f2"}
