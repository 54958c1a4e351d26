name: Katana
mass: 1.4
length: 1
butt: 0.22
second_hand: -0.14
edged: true
multiplier: 5
penetration: 1
accuracy: 1.5
balance: 0.15
cooldown: 0.5
hold: {at: [0.4, 0.18, -0.24], turn: [0, 35, 0]}
swings:
  - from: 30
    curve: [[0, 0], [0.12, -30], [0.28, 0], [0.35, 110], [0.48, 80], [0.56, 0]]
  - from: -60
    curve: [[0, 0], [0.12, -30], [0.28, 0], [0.35, 110], [0.48, 80], [0.56, 0]]
look_length: 1
look:
  - {shape: box, at: [0.008, 0, 0.27], size: [0.058, 0.018, 0.38], turn: [0, 2, 0], color: "#d3d9e0", paint: metal}
  - {shape: box, at: [0.005, 0, 0.58], size: [0.056, 0.017, 0.28], turn: [0, -4, 0], color: "#d3d9e0", paint: metal}
  - {shape: blade, at: [-0.033, 0, 0.86], size: [0.06, 0.022, 0.34], turn: [0, -11, 0], color: "#d3d9e0", paint: metal}
  - {shape: cylinder, at: [0, 0, 0.08], size: [0.13, 0.13, 0.02], color: "#e0b13e", paint: metal}
  - {shape: cylinder, at: [0, 0, -0.075], size: [0.048, 0.048, 0.29], color: "#22222a"}
  - {shape: cylinder, at: [0, 0, -0.075], size: [0.054, 0.054, 0.05], paint: team}
  - {shape: cylinder, at: [0, 0, -0.222], size: [0.055, 0.055, 0.025], color: "#e0b13e", paint: metal}
