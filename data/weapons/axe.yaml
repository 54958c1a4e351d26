name: Axe
mass: 1.8
length: 0.8
butt: 0.12
radius: 0.04
edged: true
multiplier: 1
zones: [{within: 0.35, multiplier: 4.5}]
penetration: 1
accuracy: 0.9
balance: 0.7
cooldown: 0.7
swings: [{from: 10}, {from: 65}, {from: -50}]
look_length: 0.8
look:
  - {shape: capsule, at: [0, 0, 0.355], size: [0.055, 0.055, 0.97], color: "#9a6a3a"}
  - {shape: cylinder, at: [0, 0, 0.14], size: [0.064, 0.064, 0.12], paint: team}
  - {shape: cylinder, at: [0.143, 0, 0.68], size: [0.209, 0.361, 0.025], turn: [90, 0, 0], color: "#d3d9e0", paint: metal}
  - {shape: box, at: [0.038, 0, 0.68], size: [0.209, 0.07, 0.143], color: "#6d737d", paint: metal}
