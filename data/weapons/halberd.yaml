name: Halberd
mass: 3.3
length: 1.6
butt: 0.6
second_hand: -0.32
radius: 0.035
edged: true
multiplier: 1
zones: [{within: 0.7, multiplier: 3.7}]
penetration: 1
accuracy: 0.8
balance: 0.53
cooldown: 1.1
hold: {at: [0.4, 0.16, -0.18], turn: [0, 35, 0]}
carry: {at: [0.3, 0.12, -0.1], turn: [5, 0, 0]}
swings: [{from: 10, arc: 95, gesture: smash}, {from: 55, arc: 95, gesture: sweep}]
look_length: 1.6
look:
  - {shape: cylinder, at: [0, 0, 0.425], size: [0.05, 0.05, 2.05], color: "#9a6a3a"}
  - {shape: blade, at: [0, 0, 1.575], size: [0.075, 0.028, 0.35], color: "#d3d9e0", paint: metal}
  - {shape: cone, at: [-0.15, 0, 1.33], size: [0.08, 0.04, 0.22], turn: [0, -100, 0], color: "#d3d9e0", paint: metal}
  - {shape: cone, at: [0, 0, 1.08], size: [0.13, 0.13, 0.16], paint: team}
  - {shape: cylinder, at: [0.158, 0, 1.33], size: [0.231, 0.399, 0.025], turn: [90, 0, 0], color: "#d3d9e0", paint: metal}
  - {shape: box, at: [0.042, 0, 1.33], size: [0.231, 0.07, 0.158], color: "#6d737d", paint: metal}
