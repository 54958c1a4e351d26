name: Sword
mass: 1.1
length: 0.9
edged: true
multiplier: 5
penetration: 1
accuracy: 1.3
balance: 0.05
cooldown: 0.55
hold: {at: [0.42, -0.1, -0.25], turn: [8, 10, 0]}
swings:
  - from: 45
    curve: [[0, 0], [0.14, -25], [0.3, 0], [0.39, 80], [0.54, 60], [0.62, 0]]
  - from: -65
    curve: [[0, 0], [0.14, -25], [0.3, 0], [0.39, 80], [0.54, 60], [0.62, 0]]
  - from: 10
    curve: [[0, 0], [0.14, -25], [0.3, 0], [0.39, 80], [0.54, 60], [0.62, 0]]
look_length: 0.9
look:
  - {shape: blade, at: [0, 0, 0.51], size: [0.115, 0.04, 0.82], color: "#d3d9e0", paint: metal}
  - {shape: box, at: [0, 0, 0.09], size: [0.26, 0.05, 0.045], color: "#e0b13e", paint: metal}
  - {shape: cylinder, at: [0, 0, -0.01], size: [0.045, 0.045, 0.18], color: "#4a2f24"}
  - {shape: sphere, at: [0, 0, -0.1], size: [0.075, 0.075, 0.075], color: "#e0b13e", paint: metal}
