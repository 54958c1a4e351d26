name: Boulder
natural: true
mass: 3
length: 0.1
multiplier: 1
penetration: 0.1
cooldown: 3
hold: {at: [0.05, -0.22, 0.42], turn: [0, 0, 0]}
reload: lift_rock
swings:
  - style: thrust
    gesture: heave
    curve: [[0, 0], [0.3, -10], [0.6, 0], [0.68, 55], [0.8, 45], [0.86, 0]]
shot:
  release: throw
  speed: 14
  range: 15
  spread: 1.5
  mass: 30
  radius: 0.26
  look:
    - {shape: sphere, size: [0.499, 0.499, 0.499], color: "#8b8880"}
    - {shape: box, size: [0.354, 0.354, 0.354], turn: [20, 35, 10], color: "#7c7a74"}
    - {shape: box, size: [0.343, 0.364, 0.333], turn: [65, 10, 50], color: "#99958b"}
look:
  - {shape: cylinder, size: [0.1, 0.1, 0.08], color: "#4a2f24"}
