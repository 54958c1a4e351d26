name: Reed Chucker
faction: Bog Folk
about: Throws a stick, and is elsewhere by the time it lands.
role: ranged
tactic: skirmish
cost: 205
health: 56
scale: 1.1
mass: 68
speed: 3
gait: {extends: lope, knee_lift: 0.38, lean: 4, peck: 10, bob: 0.05}
weapon: javelin
skin: "#b9875a"
girth: 0.75
look:
  - {shape: skirt, on: pelvis, at: [0.01, 0, -0.09], size: [0.72, 0.81, 0.44], color: "#d9b95c"}
  - {shape: ring, on: head, at: [0, 0, 0.09], size: [0.31, 0.31, 0.05], paint: team}
  - {shape: cylinder, on: torso, at: [-0.2, 0.1, 0.3], size: [0.02, 0.02, 1], turn: [-14, -6, 0], color: "#5d8a3a", mirror: true}
  - {shape: capsule, on: torso, at: [-0.25, 0.22, 0.8], size: [0.07, 0.07, 0.24], turn: [-14, -6, 0], color: "#5b3a22", mirror: true}
  - {shape: cylinder, on: torso, at: [-0.2, 0, 0.4], size: [0.02, 0.02, 1.1], turn: [0, -6, 0], color: "#5d8a3a"}
  - {shape: capsule, on: torso, at: [-0.26, 0, 0.95], size: [0.07, 0.07, 0.24], color: "#5b3a22"}
  - {shape: capsule, on: thigh_l, size: [0.235, 0.235, 0.64], turn: [0, -11, 0], paint: skin}
  - {shape: capsule, on: shin_l, at: [0, 0, 0.03], size: [0.195, 0.195, 0.54], turn: [0, 11, 0], paint: skin}
  - {shape: capsule, on: thigh_r, size: [0.235, 0.235, 0.64], turn: [0, -11, 0], paint: skin}
  - {shape: capsule, on: shin_r, at: [0, 0, 0.03], size: [0.195, 0.195, 0.54], turn: [0, 11, 0], paint: skin}
