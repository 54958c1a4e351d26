name: Bosun
faction: Fishy Business
about: Brings people together, then hits one of them with an anchor.
role: specialist
cost: 145
health: 140
scale: 1.05
mass: 90
speed: 2.5
gait: {extends: march, cadence: 2.6, knee_lift: 0.14, stance: 0.13, sway: 16, twist: 28, lean: 16, nod: -20, bob: 0.1}
character: knotty
weapon: anchor
skin: "#d9a070"
girth: 1.25
traits: {melee: 4, strength: 2.4, morale: 150}
abilities:
  - target: enemy
    range: 8
    chain: {count: 3, range: 4}
    cooldown: 8
    gesture: lasso
    effects:
      - {effect: tether, anchor: previous, length: 0.7, speed: 5, duration: 5}
look:
  - {shape: dome, on: head, at: [-0.015, 0, 0.165], size: [0.3, 0.3, 0.14], color: "#23304f"}
  - {shape: ring, on: head, at: [-0.015, 0, 0.11], size: [0.34, 0.34, 0.07], color: "#23304f"}
  - {shape: cone, on: head, at: [0.08, 0.06, -0.22], size: [0.16, 0.17, 0.24], turn: [195, -12, 0], color: "#b5552a", mirror: true}
  - {shape: capsule, on: head, at: [-0.23, 0, 0.065], size: [0.06, 0.06, 0.25], turn: [0, 69, 180], color: "#b5552a"}
  - {shape: ring, on: torso, at: [0, 0, 0.03], size: [0.46, 0.62, 0.07], turn: [42, 0, 0], color: "#d8c08a"}
  - {shape: ring, on: torso, at: [0, 0, -0.04], size: [0.46, 0.62, 0.07], turn: [42, 0, 0], color: "#b89a62"}
  - {shape: sphere, on: torso, at: [-0.02, -0.24, 0.33], size: [0.24, 0.12, 0.17], turn: [0, -20, 0], color: "#f7f7f2"}
  - {shape: sphere, on: torso, at: [0.06, -0.24, 0.45], size: [0.1, 0.09, 0.12], color: "#f7f7f2"}
  - {shape: cone, on: torso, at: [0.14, -0.24, 0.445], size: [0.035, 0.035, 0.1], turn: [0, 90, 0], color: "#f2a020"}
  - {shape: sphere, on: torso, at: [-0.07, -0.24, 0.34], size: [0.26, 0.14, 0.09], turn: [0, -20, 0], color: "#9aa3ad"}
  - {shape: sphere, on: torso, at: [0.085, -0.24, 0.47], size: [0.02, 0.09, 0.025], color: "#24222b"}
  - {shape: sphere, on: pelvis, size: [0.31, 0.39, 0.32], color: "#c9b994"}
  - {shape: capsule, on: thigh_l, size: [0.235, 0.235, 0.64], turn: [0, -11, 0], color: "#c9b994"}
  - {shape: capsule, on: thigh_r, size: [0.235, 0.235, 0.64], turn: [0, -11, 0], color: "#c9b994"}
  - {shape: cylinder, on: shin_l, at: [0, 0, -0.03], size: [0.2, 0.2, 0.44], turn: [0, 11, 0], color: "#4a2f24"}
  - {shape: dome, on: shin_l, at: [0.025, 0, -0.2], size: [0.31, 0.2, 0.18], color: "#4a2f24"}
  - {shape: cylinder, on: shin_r, at: [0, 0, -0.03], size: [0.2, 0.2, 0.44], turn: [0, 11, 0], color: "#4a2f24"}
  - {shape: dome, on: shin_r, at: [0.025, 0, -0.2], size: [0.31, 0.2, 0.18], color: "#4a2f24"}
