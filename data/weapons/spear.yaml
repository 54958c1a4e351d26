name: Spear
mass: 1.6
length: 1.55
butt: 0.65
radius: 0.025
multiplier: 0.5
zones: [{within: 0.2, multiplier: 10}]
penetration: 2
accuracy: 1.1
balance: 0.2
cooldown: 0.95
hold: {at: [0.28, -0.03, -0.34], turn: [0, 82, 0]}
carry: {at: [0.3, -0.04, -0.3], turn: [3, 12, 0]}
guard: levelled
swings:
  - style: thrust
    gesture: poke
    curve: [[0, 0], [0.15, -15], [0.3, 0], [0.34, 100], [0.44, 80], [0.5, 0]]
look_length: 1.55
look:
  - {shape: cylinder, at: [0, 0, 0.315], size: [0.048, 0.048, 1.93], color: "#9a6a3a"}
  - {shape: blade, at: [0, 0, 1.415], size: [0.12, 0.035, 0.33], color: "#d3d9e0", paint: metal}
  - {shape: cylinder, at: [0, 0, 1.24], size: [0.065, 0.065, 0.08], color: "#6d737d", paint: metal}
  - {shape: cone, at: [0, 0, 1.13], size: [0.11, 0.11, 0.15], paint: team}
  - {shape: sphere, at: [0, 0, -0.65], size: [0.065, 0.065, 0.065], color: "#6d737d", paint: metal}
