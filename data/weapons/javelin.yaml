name: Javelin
natural: true
mass: 1
length: 0.3
butt: 0.3
multiplier: 6
penetration: 3.5
cooldown: 2.5
hold: {at: [0.1, -0.1, 0.15], turn: [0, 75, 0]}
carry: {at: [0.28, -0.04, -0.3], turn: [3, 25, 0]}
shot:
  release: throw
  speed: 18
  range: 20
  spread: 1.2
  mass: 1
  sticks: true
  look:
    - {shape: cylinder, at: [0, 0, -0.925], size: [0.038, 0.038, 1.35], color: "#9a6a3a"}
    - {shape: blade, at: [0, 0, -0.14], size: [0.08, 0.03, 0.28], color: "#d3d9e0", paint: metal}
    - {shape: cylinder, at: [0, 0, -0.9], size: [0.05, 0.05, 0.2], color: "#f1e6c8"}
look:
  - {shape: cylinder, size: [0.1, 0.1, 0.08], color: "#4a2f24"}
