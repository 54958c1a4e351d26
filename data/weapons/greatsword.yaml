name: Greatsword
mass: 3
length: 1.35
butt: 0.26
second_hand: -0.16
radius: 0.025
edged: true
multiplier: 3.2
penetration: 1
accuracy: 1
balance: 0.08
cooldown: 0.9
hold: {at: [0.36, 0.16, -0.2], turn: [0, 15, 0]}
carry: {at: [0.28, 0.06, -0.14], turn: [15, -45, 0]}
swings: [{from: 60, gesture: sweep}, {from: -70, gesture: back_sweep}, {from: 15, gesture: smash}]
look_length: 1.35
look:
  - {shape: blade, at: [0, 0, 0.74], size: [0.18, 0.055, 1.28], color: "#d3d9e0", paint: metal}
  - {shape: box, at: [0, 0, 0.2], size: [0.1, 0.06, 0.2], color: "#6d737d", paint: metal}
  - {shape: sphere, at: [0.22, 0, 0.09], size: [0.07, 0.07, 0.07], color: "#6d737d", paint: metal}
  - {shape: sphere, at: [-0.22, 0, 0.09], size: [0.07, 0.07, 0.07], color: "#6d737d", paint: metal}
  - {shape: box, at: [0, 0, 0.09], size: [0.44, 0.05, 0.045], color: "#6d737d", paint: metal}
  - {shape: cylinder, at: [0, 0, -0.09], size: [0.045, 0.045, 0.34], color: "#4a2f24"}
  - {shape: sphere, at: [0, 0, -0.26], size: [0.075, 0.075, 0.075], color: "#6d737d", paint: metal}
