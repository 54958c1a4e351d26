name: Grand Dumpling
faction: Paper Lantern
about: Stamps once, and the queue is gone.
role: spectacle
cost: 670
health: 900
scale: 1.8
mass: 600
speed: 2.3
gait: waddle
character: brutish
weapon: {extends: fists, multiplier: 2.6, launch: {angle: 25, knockback: 16, growth: 1}}
skin: "#f0c4a0"
girth: 1.7
traits: {melee: 4.5, strength: 4.5, will: 8, agility: 4, morale: 500}
abilities:
  - {effect: knock_back, range: 2, radius: 3.5, speed: 10, cooldown: 7, gesture: stamp}
  - {effect: throw, target: enemy, range: 1.7, duration: 0.8, speed: 13, cooldown: 4}
look:
  - {shape: sphere, on: torso, at: [0.04, 0, -0.1], size: [0.46, 0.46, 0.58], paint: skin}
  - {shape: ring, on: pelvis, at: [0.02, 0, -0.02], size: [0.4, 0.45, 0.15], paint: team}
  - {shape: box, on: pelvis, at: [0.19, 0, -0.18], size: [0.02, 0.16, 0.3], paint: team}
  - {shape: dome, on: head, at: [-0.03, 0, 0.12], size: [0.33, 0.34, 0.14], turn: [0, -20, 0], color: "#24222b"}
  - {shape: capsule, on: head, at: [-0.02, 0, 0.22], size: [0.08, 0.08, 0.2], turn: [0, 70, 0], color: "#24222b"}
  - {shape: capsule, on: thigh_l, size: [0.235, 0.235, 0.64], turn: [0, -11, 0], paint: skin}
  - {shape: capsule, on: shin_l, at: [0, 0, 0.03], size: [0.195, 0.195, 0.54], turn: [0, 11, 0], paint: skin}
  - {shape: capsule, on: thigh_r, size: [0.235, 0.235, 0.64], turn: [0, -11, 0], paint: skin}
  - {shape: capsule, on: shin_r, at: [0, 0, 0.03], size: [0.195, 0.195, 0.54], turn: [0, 11, 0], paint: skin}
