name: Bow
mass: 1
length: 0.64
butt: 0.64
strung: true
multiplier: 17
penetration: 3
cooldown: 1.3
hold: {at: [0.5, 0.12, -0.02], turn: [-8, 0, 0]}
carry: {at: [0.34, 0.08, -0.3], turn: [-25, 30, 0]}
shot:
  speed: 32
  range: 32
  spread: 0.7
  draw: 0.9
  mass: 0.156
  sticks: true
  look:
    - {shape: cylinder, at: [0, 0, -0.405], size: [0.022, 0.022, 0.69], color: "#d8c08a"}
    - {shape: cone, at: [0, 0, -0.05], size: [0.053, 0.053, 0.1], color: "#6d737d", paint: metal}
    - {shape: box, at: [0, 0, -0.652], size: [0.091, 0.008, 0.14], color: "#f1e6c8"}
    - {shape: box, at: [0, 0, -0.652], size: [0.008, 0.091, 0.14], color: "#c8452f"}
look:
  - {shape: capsule, at: [-0.012, 0, 0.17], size: [0.05, 0.055, 0.36], turn: [0, -5, 0], color: "#9a6a3a"}
  - {shape: capsule, at: [-0.083, 0, 0.48], size: [0.04, 0.045, 0.38], turn: [0, -20, 0], color: "#9a6a3a"}
  - {shape: sphere, at: [-0.14, 0, 0.64], size: [0.05, 0.05, 0.05], color: "#f1e6c8"}
  - {shape: capsule, at: [-0.012, 0, -0.17], size: [0.05, 0.055, 0.36], turn: [0, 5, 0], color: "#9a6a3a"}
  - {shape: capsule, at: [-0.083, 0, -0.48], size: [0.04, 0.045, 0.38], turn: [0, 20, 0], color: "#9a6a3a"}
  - {shape: sphere, at: [-0.14, 0, -0.64], size: [0.05, 0.05, 0.05], color: "#f1e6c8"}
  - {shape: cylinder, size: [0.065, 0.065, 0.16], paint: team}
