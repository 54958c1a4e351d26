name: Chakram
natural: true
mass: 1
length: 0.2
butt: 0.05
multiplier: 9
penetration: 1
cooldown: 2.4
hold: {at: [0.25, -0.15, 0.1], turn: [0, 10, 0]}
carry: {at: [0.28, -0.06, -0.3], turn: [0, 60, 0]}
swings: [{from: -80, arc: 100}]
shot:
  release: throw
  speed: 19
  range: 14
  gravity: 0.3
  mass: 0.35
  bounce: 3
  rebound: 0.8
  homing: 160
  sticks: true
  linger: 8
  spin: 5
  look:
    - {shape: ring, size: [0.4, 0.4, 0.045], turn: [0, 90, 0], color: "#e0b13e", paint: metal}
    - {shape: blade, at: [0, 0, 0.23], size: [0.09, 0.02, 0.16], turn: [0, 30, 90], color: "#d3d9e0", paint: metal}
    - {shape: blade, at: [0, 0.2, 0.12], size: [0.09, 0.02, 0.16], turn: [0, 90, 90], color: "#d3d9e0", paint: metal}
    - {shape: blade, at: [0, 0.2, -0.11], size: [0.09, 0.02, 0.16], turn: [0, 150, 90], color: "#d3d9e0", paint: metal}
    - {shape: blade, at: [0, 0, -0.23], size: [0.09, 0.02, 0.16], turn: [0, -150, 90], color: "#d3d9e0", paint: metal}
    - {shape: blade, at: [0, -0.2, -0.12], size: [0.09, 0.02, 0.16], turn: [0, -90, 90], color: "#d3d9e0", paint: metal}
    - {shape: blade, at: [0, -0.2, 0.12], size: [0.09, 0.02, 0.16], turn: [0, -30, 90], color: "#d3d9e0", paint: metal}
look:
  - {shape: cylinder, size: [0.1, 0.1, 0.08], color: "#4a2f24"}
