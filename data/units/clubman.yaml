name: Clubman
faction: Bog Folk
about: Cheap, keen, and best bought by the dozen.
role: swarm
cost: 70
health: 80
speed: 2.8
gait: lope
character: oafish
weapon: club
skin: "#d9a070"
look:
  - {shape: dome, on: head, at: [-0.03, 0, 0.12], size: [0.33, 0.34, 0.15], turn: [0, -22, 0], color: "#4b2e1a"}
  - {shape: cone, on: head, at: [-0.02, 0, 0.26], size: [0.13, 0.13, 0.16], turn: [180, 0, 0], color: "#4b2e1a"}
  - {shape: capsule, on: head, at: [-0.02, 0, 0.22], size: [0.05, 0.05, 0.3], turn: [90, 0, 0], color: "#f1ead6"}
  - {shape: skirt, on: pelvis, at: [0.01, 0, -0.07], size: [0.56, 0.63, 0.4], color: "#a9772f"}
  - {shape: capsule, on: thigh_l, size: [0.235, 0.235, 0.64], turn: [0, -11, 0], paint: skin}
  - {shape: capsule, on: shin_l, at: [0, 0, 0.03], size: [0.195, 0.195, 0.54], turn: [0, 11, 0], paint: skin}
  - {shape: capsule, on: thigh_r, size: [0.235, 0.235, 0.64], turn: [0, -11, 0], paint: skin}
  - {shape: capsule, on: shin_r, at: [0, 0, 0.03], size: [0.195, 0.195, 0.54], turn: [0, 11, 0], paint: skin}
