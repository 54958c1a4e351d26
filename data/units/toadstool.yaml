name: Toadstool
faction: Bog Folk
about: Its spores make enemies slow, soft and thoughtful.
role: support
cost: 160
health: 80
scale: 0.8
mass: 45
speed: 2.4
gait: {extends: shuffle, sway: 14, cadence: 3.6, nod: 0, carriage: none}
character: oafish
skin: "#f1ead6"
girth: 1.3
abilities:
  - {effect: aura, target: enemy, range: 9, radius: 3.5, haste: 0.55, guard: -0.5, duration: 4, gesture: sneeze}
look:
  - {shape: dome, on: head, at: [0, 0, 0.29], size: [1, 1, 0.38], paint: team}
  - {shape: cylinder, on: head, at: [0, 0, 0.105], size: [0.92, 0.92, 0.03], color: "#f1ead6"}
  - {shape: sphere, on: head, at: [0.27, 0.17, 0.37], size: [0.2, 0.2, 0.13], turn: [0, 35, 30], color: "#f7f7f2", mirror: true}
  - {shape: sphere, on: head, at: [-0.27, 0.2, 0.35], size: [0.2, 0.2, 0.13], turn: [0, -35, -35], color: "#f7f7f2", mirror: true}
  - {shape: sphere, on: head, at: [0, 0, 0.46], size: [0.22, 0.22, 0.08], color: "#f7f7f2"}
  - {shape: capsule, on: thigh_l, size: [0.235, 0.235, 0.64], turn: [0, -11, 0], paint: skin}
  - {shape: capsule, on: shin_l, at: [0, 0, 0.03], size: [0.195, 0.195, 0.54], turn: [0, 11, 0], paint: skin}
  - {shape: capsule, on: thigh_r, size: [0.235, 0.235, 0.64], turn: [0, -11, 0], paint: skin}
  - {shape: capsule, on: shin_r, at: [0, 0, 0.03], size: [0.195, 0.195, 0.54], turn: [0, 11, 0], paint: skin}
