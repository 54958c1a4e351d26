extends: fists
name: Pincer
length: 0.28
multiplier: 10
penetration: 1
cooldown: 0.5
hold: {at: [0.3, -0.15, 0.1], turn: [0, 55, 0]}
carry: {at: [0.18, -0.28, 0.18], turn: [15, 15, 0]}
look_length: 0.28
look:
  - {shape: sphere, at: [0, 0, 0.06], size: [0.3, 0.19, 0.3], paint: team}
  - {shape: cone, at: [-0.09, 0, 0.3], size: [0.16, 0.13, 0.34], turn: [0, -4, 0], paint: team}
  - {shape: cone, at: [0.11, 0, 0.26], size: [0.11, 0.1, 0.26], turn: [0, 16, 0], color: "#f6d9b8"}
