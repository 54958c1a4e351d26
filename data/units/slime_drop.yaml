name: Trace Amount
faction: Peer Review
about: Within the margin of error.
role: extra
immune: [plague, poisoned]
cost: 40
health: 55
skeleton: blob
scale: 0.9
mass: 50
speed: 2.6
gait: wobble
character: gelatinous
weapon: {extends: jelly_butt, launch: none}
melts: true
skin: "#d8f53a"
opacity: 0.6
glow: 0.3
traits: {strength: 1.7, dodge: 0, block: 0, will: 10, endurance: 10, morale: 10000}
look:
  - {shape: sphere, on: torso, size: [0.36, 0.36, 0.32], paint: team}
  - {shape: sphere, on: torso, at: [0, 0, -0.27], size: [1.24, 1.24, 0.62], paint: skin, opacity: 0.6, glow: 0.3}
  - {shape: capsule, on: torso, at: [-0.18, 0.27, 0.14], size: [0.05, 0.05, 0.3], turn: [40, 30, 0], color: "#f1ead6"}
  - {shape: cone, on: torso, at: [0.1, -0.3, -0.08], size: [0.17, 0.17, 0.22], turn: [30, 20, 0], color: "#d8ecf5"}
  - {shape: sphere, on: torso, at: [0.28, 0.22, -0.18], size: [0.1, 0.1, 0.1], color: "#e2ffc8"}
  - {shape: sphere, on: torso, at: [-0.3, -0.18, 0.16], size: [0.08, 0.08, 0.08], color: "#e2ffc8"}
  - {shape: cylinder, on: lid, at: [0.04, 0, 0.01], size: [0.5, 0.5, 0.11], turn: [12, -14, 0], paint: team}
  - {shape: ring, on: torso, at: [0, 0, -0.03], size: [1.08, 1.08, 0.11], turn: [0, 6, 0], paint: team}
