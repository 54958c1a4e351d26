name: Mace
mass: 2.5
length: 0.72
radius: 0.06
multiplier: 1
zones: [{within: 0.3, multiplier: 2.6}]
penetration: 0.5
accuracy: 1
balance: 0.8
cooldown: 0.7
swings: [{from: 25}, {from: 70}]
look_length: 0.72
look:
  - {shape: cylinder, at: [0, 0, 0.25], size: [0.05, 0.05, 0.7], color: "#5b3a22"}
  - {shape: sphere, at: [0, 0, -0.1], size: [0.07, 0.07, 0.07], color: "#6d737d", paint: metal}
  - {shape: sphere, at: [0, 0, 0.64], size: [0.21, 0.21, 0.21], color: "#6d737d", paint: metal}
  - {shape: cylinder, at: [0, 0, 0.51], size: [0.075, 0.075, 0.08], color: "#e0b13e", paint: metal}
  - {shape: cone, at: [0, 0, 0.775], size: [0.07, 0.07, 0.11], color: "#d3d9e0", paint: metal}
  - {shape: cone, at: [0.13, 0, 0.64], size: [0.08, 0.08, 0.11], turn: [0, 90, 0], color: "#d3d9e0", paint: metal}
  - {shape: cone, at: [-0.13, 0, 0.64], size: [0.08, 0.08, 0.11], turn: [0, -90, 0], color: "#d3d9e0", paint: metal}
  - {shape: cone, at: [0, 0.13, 0.64], size: [0.08, 0.08, 0.11], turn: [-90, 0, 0], color: "#d3d9e0", paint: metal, mirror: true}
