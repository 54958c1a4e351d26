extends: hammer
name: Anchor
length: 1
butt: 0.3
launch: {angle: 30, knockback: 10, growth: 1.02}
zones: [{within: 0.4, multiplier: 2}]
look_length: 1
accuracy: 0.8
look:
  - {shape: cylinder, at: [0, 0, 0.38], size: [0.075, 0.075, 1.25], color: "#4d525a", paint: metal}
  - {shape: capsule, at: [0.1, 0, 0.975], size: [0.09, 0.09, 0.3], turn: [0, 104, 0], color: "#4d525a", paint: metal}
  - {shape: capsule, at: [0.27, 0, 0.875], size: [0.08, 0.08, 0.29], turn: [0, 137, 0], color: "#4d525a", paint: metal}
  - {shape: capsule, at: [-0.1, 0, 0.975], size: [0.09, 0.09, 0.3], turn: [0, 104, 180], color: "#4d525a", paint: metal}
  - {shape: capsule, at: [-0.27, 0, 0.875], size: [0.08, 0.08, 0.29], turn: [0, 137, 180], color: "#4d525a", paint: metal}
  - {shape: blade, at: [0.38, 0, 0.7], size: [0.18, 0.07, 0.24], turn: [0, 160, 0], color: "#4d525a", paint: metal}
  - {shape: blade, at: [-0.38, 0, 0.7], size: [0.18, 0.07, 0.24], turn: [0, -160, 0], color: "#4d525a", paint: metal}
  - {shape: box, at: [0, 0, 0.14], size: [0.42, 0.07, 0.07], color: "#9a6a3a"}
  - {shape: ring, at: [0, 0, -0.32], size: [0.2, 0.2, 0.04], turn: [90, 0, 0], color: "#4d525a", paint: metal}
  - {shape: cylinder, at: [0, 0, 0.6], size: [0.1, 0.1, 0.14], paint: team}
