name: The Magnate
faction: Peer Review
about: Funds the department. Takes an interest in you, and your sword.
role: specialist
cost: 174
health: 150
mass: 110
speed: 2.2
gait: swagger
character: acquisitive
weapon: horseshoe_magnet
skin: "#eaa890"
girth: 1.6
traits: {strength: 2.2}
abilities:
  - target: enemy
    range: 11
    min_range: 2.5
    cooldown: 6
    gesture: attract
    effects:
      - {effect: pull, speed: 13, beam: rings, color: "#ff6a5a"}
      - {effect: disarm}
look:
  - {shape: sphere, on: torso, at: [0.06, 0, -0.12], size: [0.36, 0.34, 0.5], color: "#f2f4f5"}
  - {shape: dome, on: head, at: [0, 0, 0.17], size: [0.33, 0.33, 0.17], color: "#f5c431"}
  - {shape: cylinder, on: head, at: [0.03, 0, 0.1], size: [0.42, 0.36, 0.02], color: "#f5c431"}
  - {shape: capsule, on: head, at: [0.15, 0.07, -0.06], size: [0.06, 0.06, 0.17], turn: [70, 0, 0], color: "#8a8a90", mirror: true}
  - {shape: cylinder, on: torso, at: [-0.24, 0.08, 0.28], size: [0.025, 0.03, 0.6], turn: [-20, -10, 0], color: "#d3d9e0", paint: metal}
  - {shape: sphere, on: torso, at: [-0.29, 0.18, 0.58], size: [0.03, 0.1, 0.18], turn: [-20, -10, 0], color: "#d3d9e0", paint: metal}
  - {shape: blade, on: torso, at: [-0.24, -0.12, 0.32], size: [0.02, 0.08, 0.6], turn: [25, -10, 0], color: "#d3d9e0", paint: metal}
  - {shape: cylinder, on: torso, at: [-0.2, 0, -0.02], size: [0.26, 0.22, 0.06], turn: [0, 90, 0], color: "#33363b", paint: metal}
