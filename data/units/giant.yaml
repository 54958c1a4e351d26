name: Big Nigel
faction: Bog Folk
about: Picks people up. Does not put them down gently.
role: spectacle
cost: 1700
health: 1380
scale: 2.8
speed: 2.6
gait: stomp
character: brutish
weapon:
  extends: tree
  mass: 15
  length: 1.4
  radius: 0.18
  multiplier: 0.22
  cooldown: 1
  swings: [{from: 90, lands: 0.6, gesture: sweep}, {from: -90, lands: 0.6, gesture: back_sweep}]
skin: "#b8a878"
girth: 1.3
traits: {melee: 3.5, strength: 3, endurance: 5, will: 5, dodge: 0, block: 0, morale: 500}
abilities:
  - {effect: throw, target: enemy, range: 2.4, duration: 1.1, speed: 15, cooldown: 6}
look:
  - {shape: sphere, on: head, at: [0.16, 0, -0.03], size: [0.11, 0.09, 0.11], color: "#c08868"}
  - {shape: box, on: head, at: [0.125, 0, 0.095], size: [0.05, 0.22, 0.035], color: "#3d2b1c"}
  - {shape: cone, on: head, at: [0.135, 0.06, -0.08], size: [0.03, 0.03, 0.08], color: "#f1ead6", mirror: true}
  - {shape: sphere, on: head, at: [0, 0.16, 0], size: [0.05, 0.07, 0.11], paint: skin, mirror: true}
  - {shape: sphere, on: torso, at: [0.08, 0, -0.14], size: [0.36, 0.4, 0.32], paint: skin}
  - {shape: skirt, on: pelvis, at: [0.01, 0, -0.05], size: [0.5, 0.56, 0.36], color: "#8a6a4a"}
  - {shape: ring, on: head, at: [-0.01, 0, 0.16], size: [0.18, 0.18, 0.05], color: "#d9b95c"}
  - {shape: sphere, on: head, at: [-0.01, 0, 0.19], size: [0.07, 0.05, 0.06], color: "#5aa0e0"}
  - {shape: capsule, on: thigh_l, size: [0.235, 0.235, 0.64], turn: [0, -11, 0], paint: skin}
  - {shape: capsule, on: shin_l, at: [0, 0, 0.03], size: [0.195, 0.195, 0.54], turn: [0, 11, 0], paint: skin}
  - {shape: capsule, on: thigh_r, size: [0.235, 0.235, 0.64], turn: [0, -11, 0], paint: skin}
  - {shape: capsule, on: shin_r, at: [0, 0, 0.03], size: [0.195, 0.195, 0.54], turn: [0, 11, 0], paint: skin}
