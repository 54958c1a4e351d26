extends: halberd
name: Scythe
mass: 2.5
balance: 0.34
zones: [{within: 0.9, multiplier: 1.2}]
multiplier: 0.5
swings: [{from: 65, gesture: sweep}, {from: -65, gesture: back_sweep}]
look:
  - {shape: cylinder, at: [0, 0, 0.5], size: [0.045, 0.045, 2.2], color: "#24222b"}
  - {shape: blade, at: [0.36, 0, 1.5], size: [0.17, 0.025, 0.8], turn: [0, 102, 0], color: "#c3cad4", paint: metal}
  - {shape: sphere, at: [0, 0, 1.6], size: [0.1, 0.1, 0.1], color: "#7dffb0", paint: glow}
