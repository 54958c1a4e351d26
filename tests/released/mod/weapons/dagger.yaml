name: Dagger
mass: 0.35
length: 0.36
butt: 0.08
edged: true
multiplier: 22
penetration: 1
accuracy: 2
balance: 0
precise: true
cooldown: 0.25
hold: {at: [0.3, 0.02, -0.3], turn: [0, 65, 0]}
swings: [{style: thrust}]
look_length: 0.36
look:
  - {shape: blade, at: [0, 0, 0.235], size: [0.085, 0.028, 0.29], color: "#d3d9e0", paint: metal}
  - {shape: box, at: [0, 0, 0.09], size: [0.16, 0.05, 0.045], color: "#6d737d", paint: metal}
  - {shape: cylinder, size: [0.045, 0.045, 0.16], color: "#4a2f24"}
  - {shape: sphere, at: [0, 0, -0.08], size: [0.075, 0.075, 0.075], color: "#6d737d", paint: metal}
