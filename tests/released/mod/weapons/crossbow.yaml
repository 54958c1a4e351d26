name: Crossbow
mass: 3.5
length: 0.55
butt: 0.25
second_hand: 0.18
multiplier: 20
penetration: 4
cooldown: 2.8
hold: {at: [0.24, 0.14, -0.08], turn: [0, 90, 0]}
carry: {at: [0.24, 0.1, -0.32], turn: [0, 60, 30]}
shot:
  speed: 48
  range: 30
  spread: 0.5
  draw: 0.7
  mass: 0.12
  recoil: 8
  sticks: true
  look:
    - {shape: cylinder, at: [0, 0, -0.255], size: [0.028, 0.028, 0.39], color: "#d8c08a"}
    - {shape: cone, at: [0, 0, -0.05], size: [0.067, 0.067, 0.1], color: "#6d737d", paint: metal}
    - {shape: box, at: [0, 0, -0.387], size: [0.058, 0.008, 0.09], color: "#f1e6c8"}
    - {shape: box, at: [0, 0, -0.387], size: [0.008, 0.058, 0.09], color: "#c8452f"}
look:
  - {shape: box, at: [0, 0, 0.15], size: [0.07, 0.065, 0.8], color: "#9a6a3a"}
  - {shape: box, at: [0.025, 0, -0.17], size: [0.12, 0.07, 0.18], color: "#5b3a22"}
  - {shape: box, at: [0, 0.18, 0.46], size: [0.05, 0.38, 0.03], turn: [-18, 0, 0], color: "#6d737d", paint: metal, mirror: true}
  - {shape: cylinder, at: [-0.02, 0.18, 0.3], size: [0.012, 0.012, 0.41], turn: [-61, 0, 0], color: "#f1e6c8", mirror: true}
  - {shape: ring, at: [0, 0, 0.6], size: [0.12, 0.12, 0.02], turn: [0, 90, 0], color: "#6d737d", paint: metal}
