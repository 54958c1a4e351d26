name: Lance
mass: 4
length: 2.7
butt: 0.6
radius: 0.07
multiplier: 0.4
zones: [{within: 0.6, multiplier: 2.5}]
penetration: 2
accuracy: 1.4
balance: 0.1
launch: {angle: 25, knockback: 12, growth: 1.02}
cooldown: 0.8
couch: 3.5
hold: {at: [0.2, -0.05, -0.3], turn: [0, 88, 0]}
carry: {at: [0.3, -0.05, -0.28], turn: [3, 10, 0]}
swings: [{style: thrust}]
look_length: 2.7
look:
  - {shape: cylinder, at: [0, 0, -0.2], size: [0.06, 0.06, 0.8], color: "#5b3a22"}
  - {shape: cone, at: [0, 0, 0.25], size: [0.3, 0.3, 0.3], color: "#d3d9e0", paint: metal}
  - {shape: cone, at: [0, 0, 1.475], size: [0.14, 0.14, 2.55], color: "#f1e6c8"}
  - {shape: cylinder, at: [0, 0, 0.725], size: [0.122, 0.122, 0.25], paint: team}
  - {shape: cylinder, at: [0, 0, 1.275], size: [0.092, 0.092, 0.25], paint: team}
  - {shape: cylinder, at: [0, 0, 1.81], size: [0.062, 0.062, 0.22], paint: team}
  - {shape: blade, at: [0, 0, 2.64], size: [0.08, 0.04, 0.28], color: "#d3d9e0", paint: metal}
  - {shape: box, at: [-0.11, 0, 2.25], size: [0.18, 0.012, 0.36], paint: team}
