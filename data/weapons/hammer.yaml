name: Hammer
mass: 5
length: 1.1
butt: 0.35
second_hand: -0.22
radius: 0.08
multiplier: 0.6
zones: [{within: 0.4, multiplier: 1.8}]
penetration: 0.3
accuracy: 0.5
balance: 0.6
launch: {angle: 35, knockback: 12, growth: 1.04}
cooldown: 1.3
hold: {at: [0.34, 0.14, -0.16], turn: [5, 10, 0]}
carry: {at: [0.28, 0.06, -0.12], turn: [15, -50, 0]}
swings:
  - from: 80
    gesture: sweep
    curve: [[0, 0], [0.2, -20], [0.45, 0], [0.56, 80], [0.74, 60], [0.82, 0]]
  - from: 10
    gesture: smash
    curve: [[0, 0], [0.2, -20], [0.45, 0], [0.56, 80], [0.74, 60], [0.82, 0]]
look_length: 1.1
look:
  - {shape: capsule, at: [0, 0, 0.4], size: [0.06, 0.06, 1.52], color: "#9a6a3a"}
  - {shape: box, at: [0, 0, 1], size: [0.42, 0.21, 0.21], color: "#6d737d", paint: metal}
  - {shape: box, at: [0.2, 0, 1], size: [0.07, 0.26, 0.26], color: "#d3d9e0", paint: metal}
  - {shape: box, at: [-0.2, 0, 1], size: [0.07, 0.26, 0.26], color: "#d3d9e0", paint: metal}
  - {shape: box, at: [0, 0, 1], size: [0.1, 0.225, 0.225], paint: team}
