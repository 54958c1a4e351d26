name: Plate Spinner
faction: Little Top
about: One plate serves four. Has never had to wash up.
role: ranged
cost: 146
health: 65
speed: 2.4
gait: {extends: glide, crouch: 0.02, cadence: 4.3, stance: -0.06, waggle: 24, nod: -25, carriage: balancing}
character: poised
weapon: dinner_plate
skin: "#e9bd92"
girth: 0.85
look:
  - {shape: dome, on: head, at: [-0.03, 0, 0.1], size: [0.33, 0.34, 0.16], turn: [0, -25, 0], color: "#5b2a1a"}
  - {shape: sphere, on: head, at: [-0.03, 0, 0.2], size: [0.13, 0.13, 0.13], color: "#5b2a1a"}
  - {shape: cylinder, on: head, at: [-0.03, 0, 0.44], size: [0.025, 0.025, 0.48], color: "#9a6a3a"}
  - {shape: skirt, on: head, at: [-0.03, 0, 0.7], size: [0.36, 0.36, 0.05], turn: [174, 5, 0], color: "#f7f7f2"}
  - {shape: ring, on: head, at: [-0.03, 0, 0.725], size: [0.38, 0.38, 0.025], turn: [174, 5, 0], color: "#3f6fc4"}
  - {shape: cylinder, on: torso, at: [-0.165, 0.29, 0.4], size: [0.025, 0.025, 0.9], turn: [0, 28, 94], color: "#9a6a3a"}
  - {shape: skirt, on: torso, at: [-0.18, 0.5, 0.82], size: [0.42, 0.42, 0.05], turn: [174, 5, 0], color: "#f7f7f2"}
  - {shape: ring, on: torso, at: [-0.18, 0.5, 0.845], size: [0.44, 0.44, 0.025], turn: [174, 5, 0], color: "#3f6fc4"}
  - {shape: cylinder, on: torso, at: [-0.165, -0.28, 0.33], size: [0.025, 0.025, 0.77], turn: [0, 31, -94], color: "#9a6a3a"}
  - {shape: skirt, on: torso, at: [-0.18, -0.48, 0.68], size: [0.42, 0.42, 0.05], turn: [174, 5, 0], color: "#f7f7f2"}
  - {shape: ring, on: torso, at: [-0.18, -0.48, 0.705], size: [0.44, 0.44, 0.025], turn: [174, 5, 0], color: "#3f6fc4"}
  - {shape: skirt, on: pelvis, at: [0, 0, 0.02], size: [0.95, 0.95, 0.14], color: "#f7f7f2"}
  - {shape: skirt, on: pelvis, at: [0, 0, 0.08], size: [0.72, 0.72, 0.14], paint: team}
  - {shape: sphere, on: pelvis, size: [0.31, 0.39, 0.32], paint: team}
  - {shape: capsule, on: thigh_l, size: [0.19, 0.19, 0.64], turn: [0, -11, 0], color: "#f3c6cf"}
  - {shape: capsule, on: thigh_r, size: [0.19, 0.19, 0.64], turn: [0, -11, 0], color: "#f3c6cf"}
  - {shape: capsule, on: shin_l, at: [0, 0, 0.03], size: [0.16, 0.16, 0.54], turn: [0, 11, 0], color: "#f3c6cf"}
  - {shape: capsule, on: shin_r, at: [0, 0, 0.03], size: [0.16, 0.16, 0.54], turn: [0, 11, 0], color: "#f3c6cf"}
