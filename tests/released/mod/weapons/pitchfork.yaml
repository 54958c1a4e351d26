extends: spear
name: Pitchfork
mass: 1.2
length: 1.25
zones: [{within: 0.25, multiplier: 7}]
look_length: 1.25
look:
  - {shape: cylinder, at: [0, 0, 0.25], size: [0.045, 0.045, 1.5], color: "#9a6a3a"}
  - {shape: box, at: [0, 0, 0.98], size: [0.04, 0.26, 0.04], color: "#4d525a", paint: metal}
  - {shape: cone, at: [0, 0, 1.14], size: [0.04, 0.04, 0.32], color: "#c3cad4", paint: metal}
  - {shape: cone, at: [0, 0.11, 1.14], size: [0.04, 0.04, 0.32], color: "#c3cad4", paint: metal, mirror: true}
