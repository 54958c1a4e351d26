extends: hammer
name: Pendulum
mass: 4
second_hand: 0
butt: 0.1
radius: 0.1
multiplier: 0.35
zones: [{within: 0.45, multiplier: 0.5}]
cooldown: 1
launch: {angle: 35, knockback: 9, growth: 1.02}
hold: {at: [0.36, -0.08, -0.2], turn: [5, 20, 0]}
carry: {at: [0.28, -0.06, -0.16], turn: [12, -45, 0]}
swings: [{from: 90, lands: 0.75, gesture: sweep}, {from: -90, lands: 0.75, gesture: back_sweep}]
accuracy: 1.2
look:
  - {shape: cylinder, at: [0, 0, 0.4], size: [0.04, 0.04, 1], color: "#b8892c", paint: metal}
  - {shape: sphere, at: [0, 0, 0.92], size: [0.44, 0.13, 0.44], color: "#e0b13e", paint: metal}
  - {shape: sphere, at: [0, 0, 0.92], size: [0.2, 0.16, 0.2], paint: team}
