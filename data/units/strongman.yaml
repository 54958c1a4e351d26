name: Mighty Clive
faction: Little Top
about: A gentle soul, for the first seven tenths.
role: specialist
cost: 227
health: 230
scale: 1.15
mass: 120
speed: 2.3
gait: {extends: strut, stance: 0.12, stamp: 0.5, kick: 0, twist: 42, waggle: 0, lean: -14, arm_spread: 24, carriage: none}
character: musclebound
weapon: barbell
skin: "#f0b898"
girth: 1.35
traits: {melee: 4, strength: 3, will: 8, block: 0, morale: 1000}
abilities:
  - trigger: time
    if: {health_below: 0.3}
    uses: 1
    effect: status
    status: enraged
    gesture: boil_over
look:
  - {shape: capsule, on: head, at: [0.152, 0.055, -0.053], size: [0.05, 0.05, 0.14], turn: [0, 106, 93], color: "#24222b", mirror: true}
  - {shape: capsule, on: head, at: [0.14, 0.145, -0.048], size: [0.04, 0.04, 0.14], turn: [0, 69, 103], color: "#24222b", mirror: true}
  - {shape: capsule, on: head, at: [0.13, 0.19, 0], size: [0.03, 0.03, 0.09], color: "#24222b", mirror: true}
  - {shape: sphere, on: head, at: [0.09, 0, 0.135], size: [0.08, 0.04, 0.04], color: "#24222b"}
  - {shape: sphere, on: torso, at: [0.01, 0, 0.13], size: [0.35, 0.44, 0.26], paint: skin}
  - {shape: box, on: torso, at: [0, 0.1, 0.14], size: [0.33, 0.05, 0.24], turn: [18, 0, 0], paint: team}
  - {shape: ring, on: pelvis, at: [0, 0, 0.08], size: [0.35, 0.39, 0.1], color: "#4a2f24"}
  - {shape: cylinder, on: pelvis, at: [0.175, 0, 0.08], size: [0.14, 0.12, 0.02], turn: [0, 90, 0], color: "#e0b13e", paint: metal}
  - {shape: sphere, on: pelvis, size: [0.31, 0.39, 0.32], paint: team}
  - {shape: sphere, on: arm_l, at: [0, 0, 0.02], size: [0.23, 0.22, 0.4], paint: skin}
  - {shape: sphere, on: arm_r, at: [0, 0, 0.02], size: [0.23, 0.22, 0.4], paint: skin}
  - {shape: capsule, on: thigh_l, size: [0.19, 0.19, 0.64], turn: [0, -11, 0], paint: skin}
  - {shape: capsule, on: thigh_r, size: [0.19, 0.19, 0.64], turn: [0, -11, 0], paint: skin}
  - {shape: capsule, on: shin_l, at: [0, 0, 0.03], size: [0.155, 0.155, 0.54], turn: [0, 11, 0], color: "#24222b"}
  - {shape: capsule, on: shin_r, at: [0, 0, 0.03], size: [0.155, 0.155, 0.54], turn: [0, 11, 0], color: "#24222b"}
