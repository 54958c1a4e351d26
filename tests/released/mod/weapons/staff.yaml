name: Staff
mass: 2.2
length: 1.05
butt: 1.05
radius: 0.03
multiplier: 1.4
penetration: 0.1
accuracy: 1.4
balance: 0
cooldown: 0.15
hold: {at: [0.38, 0.12, -0.2], turn: [25, 15, 0]}
swings:
  - {from: 60, arc: 100}
  - {from: -105, arc: 100, reversed: true}
look_length: 1.05
look:
  - {shape: cylinder, size: [0.055, 0.055, 2.1], color: "#b5482f"}
  - {shape: cylinder, at: [0, 0, 0.96], size: [0.075, 0.075, 0.22], color: "#e0b13e", paint: metal}
  - {shape: cylinder, at: [0, 0, -0.96], size: [0.075, 0.075, 0.22], color: "#e0b13e", paint: metal}
  - {shape: cylinder, size: [0.064, 0.064, 0.3], color: "#f1e6c8"}
