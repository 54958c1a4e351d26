name: Monk
faction: Paper Lantern
about: Believes that a stick has two good ends.
cost: 88
health: 120
mass: 66
speed: 3
gait: glide
weapon: staff
skin: "#e3ad7d"
traits: {strength: 2.4}
look:
  - {shape: ring, on: torso, at: [0.03, 0, 0.18], size: [0.36, 0.34, 0.07], turn: [0, 25, 0], color: "#5a3418"}
  - {shape: skirt, on: pelvis, at: [0.01, 0, -0.11], size: [0.6, 0.67, 0.48], color: "#e08a1e"}
  - {shape: skirt, on: thigh_l, at: [0, 0, -0.01], size: [0.44, 0.4, 0.6], turn: [0, -11, 0], color: "#e08a1e"}
  - {shape: skirt, on: thigh_r, at: [0, 0, -0.01], size: [0.44, 0.4, 0.6], turn: [0, -11, 0], color: "#e08a1e"}
