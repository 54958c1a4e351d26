name: Deckhand
faction: Fishy Business
about: Port, starboard, overboard. Always in that order.
role: line
cost: 106
health: 100
speed: 2.7
gait: {extends: walk, cadence: 2.5, stance: 0.15, splay: 35, sway: 24, crouch: 0.07, looseness: 2.5, arm_spread: 14}
character: salty
weapon: sabre
skin: "#d99a70"
look:
  - {shape: dome, on: head, at: [-0.02, 0, 0.16], size: [0.26, 0.26, 0.14], turn: [10, -10, 0], color: "#f7f7f2"}
  - {shape: skirt, on: head, at: [-0.015, 0, 0.15], size: [0.38, 0.38, 0.1], turn: [190, -10, 0], color: "#f7f7f2"}
  - {shape: ring, on: head, at: [0, 0.16, -0.06], size: [0.07, 0.07, 0.015], turn: [90, 0, 0], color: "#e0b13e", paint: metal}
  - {shape: ring, on: torso, at: [0, 0, -0.15], size: [0.66, 0.68, 0.15], turn: [8, 0, 0], color: "#f7f7f2"}
  - {shape: box, on: torso, at: [0, 0, -0.15], size: [0.68, 0.13, 0.16], turn: [8, 0, 0], paint: team}
  - {shape: box, on: torso, at: [0, 0, -0.15], size: [0.13, 0.7, 0.16], turn: [8, 0, 0], paint: team}
  - {shape: box, on: torso, at: [-0.13, 0, 0.16], size: [0.12, 0.3, 0.16], turn: [0, 25, 0], color: "#23304f"}
  - {shape: cone, on: torso, at: [0.17, 0, 0.1], size: [0.05, 0.14, 0.17], turn: [180, 0, 0], color: "#23304f"}
  - {shape: sphere, on: pelvis, size: [0.31, 0.39, 0.32], color: "#23304f"}
  - {shape: capsule, on: thigh_l, size: [0.2, 0.2, 0.64], turn: [0, -11, 0], color: "#23304f"}
  - {shape: capsule, on: thigh_r, size: [0.2, 0.2, 0.64], turn: [0, -11, 0], color: "#23304f"}
  - {shape: skirt, on: shin_l, at: [0, 0, 0.03], size: [0.3, 0.28, 0.46], turn: [0, 11, 0], color: "#23304f"}
  - {shape: skirt, on: shin_r, at: [0, 0, 0.03], size: [0.3, 0.28, 0.46], turn: [0, 11, 0], color: "#23304f"}
