name: Comeback Kid
faction: Little Top
about: Gets you on the way out, and again on the farewell tour.
role: ranged
cost: 138
health: 70
scale: 0.9
speed: 2.9
gait: {extends: skip, bob: 0.16, kick: -0.3, twist: 30, waggle: 16, lean: 4}
character: stagestruck
weapon: boomerang
skin: "#c98f62"
girth: 0.9
look:
  - {shape: cylinder, on: head, at: [-0.02, 0, 0.135], size: [0.5, 0.5, 0.02], turn: [0, -14, 0], color: "#ecd27a"}
  - {shape: cylinder, on: head, at: [-0.033, 0, 0.19], size: [0.28, 0.28, 0.11], turn: [0, -14, 0], color: "#ecd27a"}
  - {shape: cylinder, on: head, at: [-0.028, 0, 0.17], size: [0.29, 0.29, 0.05], turn: [0, -14, 0], paint: team}
  - {shape: cone, on: torso, at: [0.16, 0.05, 0.18], size: [0.05, 0.1, 0.1], turn: [90, 0, 0], color: "#ffd93a", mirror: true}
  - {shape: capsule, on: torso, at: [-0.22, 0.25, 0.28], size: [0.05, 0.17, 0.8], turn: [-48, 0, 0], color: "#c98a3c", mirror: true}
  - {shape: box, on: torso, at: [-0.22, 0.42, 0.43], size: [0.06, 0.18, 0.06], turn: [-48, 0, 0], color: "#f7f7f2", mirror: true}
  - {shape: box, on: torso, at: [-0.22, 0.33, 0.35], size: [0.06, 0.18, 0.06], turn: [-48, 0, 0], paint: team, mirror: true}
  - {shape: sphere, on: pelvis, size: [0.31, 0.39, 0.32], color: "#f7f7f2"}
  - {shape: capsule, on: thigh_l, size: [0.22, 0.22, 0.64], turn: [0, -11, 0], color: "#f7f7f2"}
  - {shape: capsule, on: thigh_r, size: [0.22, 0.22, 0.64], turn: [0, -11, 0], color: "#f7f7f2"}
  - {shape: capsule, on: shin_l, at: [0, 0, 0.03], size: [0.165, 0.165, 0.54], turn: [0, 11, 0], paint: team}
  - {shape: capsule, on: shin_r, at: [0, 0, 0.03], size: [0.165, 0.165, 0.54], turn: [0, 11, 0], paint: team}
