name: Bomb
natural: true
mass: 1
length: 0.1
multiplier: 0.5
penetration: 0.1
cooldown: 4.8
hold: {at: [0.25, -0.1, 0], turn: [0, 0, 0]}
shot:
  release: throw
  speed: 14
  range: 17
  spread: 2
  mass: 3
  radius: 0.14
  fuse: 0.25
  blast: {radius: 3, speed: 10, multiplier: 2}
  look:
    - {shape: sphere, size: [0.28, 0.28, 0.28], color: "#2b2d33", paint: metal}
    - {shape: cylinder, at: [0, 0, 0.145], size: [0.08, 0.08, 0.05], color: "#e0b13e", paint: metal}
    - {shape: cylinder, at: [0, 0, 0.2], size: [0.022, 0.022, 0.08], color: "#d8c08a"}
    - {shape: sphere, at: [0, 0, 0.26], size: [0.07, 0.07, 0.07], color: "#ffb030", paint: glow}
look:
  - {shape: cylinder, size: [0.1, 0.1, 0.08], color: "#4a2f24"}
