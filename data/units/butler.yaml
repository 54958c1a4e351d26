name: Butler
faction: Dead Posh
about: Will that be all, sir? It will.
cost: 126
health: 115
scale: 1.08
speed: 2.3
gait: attend
character: discreet
weapon: candlestick
offhand: salver
skin: "#e6cdb8"
girth: 0.85
traits: {will: 5, morale: 200}
look:
  - {shape: sphere, on: torso, at: [-0.05, 0, 0], size: [0.35, 0.42, 0.54], color: "#24222b"}
  - {shape: sphere, on: torso, at: [0.12, 0, 0.14], size: [0.1, 0.14, 0.2], color: "#f7f7f2"}
  - {shape: cone, on: torso, at: [0.15, 0.055, 0.2], size: [0.05, 0.1, 0.11], turn: [90, 0, 0], color: "#24222b", mirror: true}
  - {shape: blade, on: pelvis, at: [-0.22, 0.08, -0.22], size: [0.03, 0.2, 0.72], turn: [180, 14, 0], paint: team, mirror: true}
  - {shape: sphere, on: head, at: [0, 0.15, -0.04], size: [0.17, 0.12, 0.22], color: "#d8d8dc", mirror: true}
  - {shape: sphere, on: head, at: [0.18, 0, -0.02], size: [0.13, 0.06, 0.08], turn: [0, -20, 0], paint: skin}
  - {shape: box, on: head, at: [0.125, 0.065, 0.1], size: [0.04, 0.1, 0.025], turn: [12, 0, 0], color: "#d8d8dc", mirror: true}
  - {shape: capsule, on: forearm_l, at: [-0.008, 0, 0.04], size: [0.16, 0.16, 0.34], turn: [0, -11, 0], color: "#24222b"}
  - {shape: capsule, on: forearm_r, at: [-0.008, 0, 0.04], size: [0.16, 0.16, 0.34], turn: [0, -11, 0], color: "#24222b"}
  - {shape: capsule, on: thigh_l, size: [0.235, 0.235, 0.64], turn: [0, -11, 0], color: "#4a4852"}
  - {shape: capsule, on: shin_l, at: [0, 0, 0.03], size: [0.195, 0.195, 0.54], turn: [0, 11, 0], color: "#4a4852"}
  - {shape: capsule, on: thigh_r, size: [0.235, 0.235, 0.64], turn: [0, -11, 0], color: "#4a4852"}
  - {shape: capsule, on: shin_r, at: [0, 0, 0.03], size: [0.195, 0.195, 0.54], turn: [0, 11, 0], color: "#4a4852"}
