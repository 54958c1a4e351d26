name: Boomerang
natural: true
mass: 1
length: 0.28
butt: 0.05
multiplier: 8
penetration: 2
cooldown: 0.5
hold: {at: [0.2, -0.18, 0.12], turn: [0, 10, 0]}
carry: {at: [0.28, -0.06, -0.3], turn: [0, 40, 0]}
swings: [{from: 70, arc: 100}]
shot:
  release: throw
  speed: 16
  range: 14
  spread: 1
  mass: 0.5
  width: 0.6
  return: true
  sticks: true
  linger: 6
  spin: 4
  look:
    - {shape: capsule, at: [0, -0.01, 0.165], size: [0.035, 0.12, 0.5], turn: [-35, 0, 0], color: "#c98a3c"}
    - {shape: capsule, at: [0, -0.01, -0.165], size: [0.035, 0.12, 0.5], turn: [35, 0, 0], color: "#c98a3c"}
    - {shape: sphere, at: [0, -0.125, 0], size: [0.05, 0.16, 0.17], color: "#b5382a"}
    - {shape: box, at: [0, 0.04, 0.235], size: [0.042, 0.125, 0.045], turn: [-35, 0, 0], color: "#f1e6c8"}
    - {shape: box, at: [0, 0.04, -0.235], size: [0.042, 0.125, 0.045], turn: [35, 0, 0], color: "#f1e6c8"}
    - {shape: box, at: [0, -0.005, 0.17], size: [0.042, 0.125, 0.03], turn: [-35, 0, 0], color: "#b5382a"}
    - {shape: box, at: [0, -0.005, -0.17], size: [0.042, 0.125, 0.03], turn: [35, 0, 0], color: "#b5382a"}
look:
  - {shape: cylinder, size: [0.1, 0.1, 0.08], color: "#4a2f24"}
