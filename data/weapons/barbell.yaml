extends: hammer
name: Barbell
length: 0.85
butt: 0.6
multiplier: 1
zones: [{within: 0.4, multiplier: 1.5}]
launch: {angle: 35, knockback: 8, growth: 1.02}
cooldown: 1.2
look_length: 0.85
accuracy: 0.7
look:
  - {shape: cylinder, at: [0, 0, 0.12], size: [0.05, 0.05, 1.3], color: "#d3d9e0", paint: metal}
  - {shape: sphere, at: [0, 0, 0.74], size: [0.34, 0.34, 0.34], color: "#2b2d33", paint: metal}
  - {shape: ring, at: [0, 0, 0.74], size: [0.355, 0.355, 0.05], paint: team}
  - {shape: sphere, at: [0, 0, -0.52], size: [0.34, 0.34, 0.34], color: "#2b2d33", paint: metal}
  - {shape: ring, at: [0, 0, -0.52], size: [0.355, 0.355, 0.05], paint: team}
