name: Balloonist
faction: Powder Club
about: Drops in unannounced, a bomb at a time.
role: specialist
cost: 600
health: 60
scale: 0.9
speed: 2
gait: strut
character: vain
weapon: {extends: bomb, cooldown: 4.5, shot: {range: 9}}
abilities:
  - {effect: hover, height: 3.2, duration: 20, cooldown: 25}
look:
  - {shape: sphere, on: torso, at: [-0.1, 0, 1.75], size: [1.5, 1.5, 1.6], paint: team}
  - {shape: ring, on: torso, at: [-0.1, 0, 1.75], size: [1.56, 1.56, 0.25], color: "#f1ead6"}
  - {shape: cone, on: torso, at: [-0.1, 0, 0.98], size: [0.7, 0.7, 0.5], turn: [180, 0, 0], color: "#f1ead6"}
  - {shape: cylinder, on: torso, at: [-0.1, 0.3, 0.68], size: [0.02, 0.02, 1.05], turn: [-14, 0, 0], color: "#d8c08a", mirror: true}
  - {shape: cylinder, on: pelvis, at: [0, 0, -0.08], size: [0.52, 0.56, 0.32], color: "#d9b95c"}
  - {shape: dome, on: head, at: [-0.01, 0, 0.14], size: [0.33, 0.33, 0.13], color: "#4a2f24"}
