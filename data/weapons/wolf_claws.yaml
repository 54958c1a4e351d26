name: Claws
natural: true
mass: 1.2
length: 0.5
butt: 0.02
radius: 0.06
edged: true
multiplier: 3
penetration: 0.8
accuracy: 1.6
balance: 0
cooldown: 0.3
hold: {at: [0.34, -0.14, -0.12], turn: [0, 40, 0]}
carry: {at: [0.28, -0.12, -0.36], turn: [0, 120, 0]}
swings: [{from: 70}, {from: 25}]
look_length: 0.36
look:
  - {shape: sphere, at: [0, 0, 0.04], size: [0.15, 0.2, 0.2], paint: skin}
  - {shape: cone, at: [0.02, 0, 0.24], size: [0.05, 0.04, 0.26], turn: [0, 10, 0], color: "#f1ead6"}
  - {shape: cone, at: [0.02, 0.08, 0.22], size: [0.05, 0.04, 0.24], turn: [-14, 10, 0], color: "#f1ead6", mirror: true}
