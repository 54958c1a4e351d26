name: Clubman
faction: Bog Folk
about: Cheap, keen, and best bought by the dozen.
role: swarm
cost: 50
health: 80
speed: 2.8
weapon: club
skin: "#d9a070"
look:
  - {shape: dome, on: head, at: [-0.03, 0, 0.12], size: [0.33, 0.34, 0.15], turn: [0, -22, 0], color: "#4b2e1a"}
  - {shape: cone, on: head, at: [-0.02, 0, 0.26], size: [0.13, 0.13, 0.16], turn: [180, 0, 0], color: "#4b2e1a"}
  - {shape: capsule, on: head, at: [-0.02, 0, 0.22], size: [0.05, 0.05, 0.3], turn: [90, 0, 0], color: "#f1ead6"}
  - {shape: cone, on: pelvis, at: [0, 0, 0.08], size: [0.46, 0.5, 0.56], color: "#a9772f"}
