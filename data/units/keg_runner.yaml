name: Keg Runner
faction: Powder Club
about: A short career with a big finish.
role: swarm
cost: 76
health: 35
scale: 0.8
speed: 3.8
gait: {extends: panic, lean: 10, carriage: holding_ears}
character: keen
traits: {morale: 1000}
abilities:
  - {effect: explode, range: 1.6, radius: 2.8, speed: 9, amount: 2.6, fatal: true, gesture: dive}
look:
  - {shape: capsule, on: torso, at: [-0.36, 0, 0.18], size: [0.52, 0.52, 0.72], color: "#9a6a3a"}
  - {shape: ring, on: torso, at: [-0.36, 0, 0.32], size: [0.55, 0.55, 0.05], color: "#4d525a", paint: metal}
  - {shape: ring, on: torso, at: [-0.36, 0, 0.04], size: [0.55, 0.55, 0.05], color: "#4d525a", paint: metal}
  - {shape: cylinder, on: torso, at: [-0.36, 0, 0.62], size: [0.03, 0.03, 0.22], color: "#d8c08a"}
  - {shape: sphere, on: torso, at: [-0.36, 0, 0.76], size: [0.14, 0.14, 0.14], color: "#ffa030", paint: glow}
  - {shape: dome, on: head, at: [-0.01, 0, 0.14], size: [0.32, 0.32, 0.12], paint: team}
