name: Old Barnacle
faction: Fishy Business
about: Has no stories about the one that got away.
role: ranged
cost: 150
health: 130
scale: 1.1
mass: 130
speed: 2.2
gait: {extends: stomp, limp: 0.8, knee_lift: 0.16, bob: 0.05, cadence: 2.6, lean: 14}
character: weathered
weapon: harpoon
skin: "#d8a080"
girth: 1.15
traits: {strength: 2.5, morale: 200}
look:
  - {shape: dome, on: head, at: [-0.01, 0, 0.17], size: [0.32, 0.32, 0.17], color: "#f2c230"}
  - {shape: skirt, on: head, at: [-0.07, 0, 0.11], size: [0.6, 0.48, 0.1], turn: [0, -18, 0], color: "#f2c230"}
  - {shape: sphere, on: head, at: [0.1, 0, -0.19], size: [0.2, 0.3, 0.26], color: "#c9ccd0"}
  - {shape: capsule, on: head, at: [0.205, -0.07, -0.08], size: [0.02, 0.02, 0.16], turn: [0, 98, -25], color: "#24222b"}
  - {shape: cylinder, on: head, at: [0.28, -0.1, -0.06], size: [0.06, 0.06, 0.08], color: "#9a6a3a"}
  - {shape: cylinder, on: torso, at: [-0.27, 0, 0.04], size: [0.34, 0.34, 0.4], turn: [90, 0, 0], color: "#d8c08a"}
  - {shape: cylinder, on: torso, at: [-0.27, 0.21, 0.04], size: [0.52, 0.52, 0.04], turn: [90, 0, 0], color: "#9a6a3a", mirror: true}
  - {shape: sphere, on: pelvis, size: [0.31, 0.39, 0.32], color: "#f2c230"}
  - {shape: capsule, on: thigh_l, size: [0.24, 0.24, 0.64], turn: [0, -11, 0], color: "#f2c230"}
  - {shape: capsule, on: thigh_r, size: [0.24, 0.24, 0.64], turn: [0, -11, 0], color: "#f2c230"}
  - {shape: box, on: torso, at: [0.14, 0, -0.1], size: [0.08, 0.2, 0.22], color: "#f2c230"}
  - {shape: box, on: torso, at: [0, 0.08, 0.08], size: [0.35, 0.03, 0.32], color: "#f2c230", mirror: true}
  - {shape: cylinder, on: shin_l, size: [0.155, 0.155, 0.5], turn: [0, 11, 0], color: "#9a6a3a"}
  - {shape: cylinder, on: shin_r, at: [0, 0, -0.03], size: [0.2, 0.2, 0.44], turn: [0, 11, 0], color: "#f2c230"}
