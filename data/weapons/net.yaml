name: Net
natural: true
mass: 1
length: 0.16
butt: 0.05
multiplier: 0.5
penetration: 0.1
cooldown: 4
hold: {at: [0.22, -0.18, 0], turn: [0, 75, 0]}
carry: {at: [0.22, -0.08, -0.38], turn: [0, 165, 0]}
shot:
  release: throw
  speed: 11
  range: 8
  spread: 2
  gravity: 0.7
  mass: 0.4
  width: 1.3
  sticks: true
  linger: 4
  spin: 1
  spin_axis: roll
  furl: 0.35
  look:
    - {shape: cylinder, at: [0.36, 0.1, -0.14], size: [0.022, 0.022, 0.91], turn: [0, 55, 15], color: "#d8c08a", mirror: true}
    - {shape: cylinder, at: [0.27, 0.27, -0.14], size: [0.022, 0.022, 0.91], turn: [0, 55, 45], color: "#d8c08a", mirror: true}
    - {shape: cylinder, at: [0.1, 0.36, -0.14], size: [0.022, 0.022, 0.91], turn: [0, 55, 75], color: "#d8c08a", mirror: true}
    - {shape: cylinder, at: [-0.1, 0.36, -0.14], size: [0.022, 0.022, 0.91], turn: [0, 55, 105], color: "#d8c08a", mirror: true}
    - {shape: cylinder, at: [-0.27, 0.27, -0.14], size: [0.022, 0.022, 0.91], turn: [0, 55, 135], color: "#d8c08a", mirror: true}
    - {shape: cylinder, at: [-0.36, 0.1, -0.14], size: [0.022, 0.022, 0.91], turn: [0, 55, 165], color: "#d8c08a", mirror: true}
    - {shape: ring, at: [0, 0, -0.27], size: [0.4, 0.4, 0.022], color: "#d8c08a"}
    - {shape: ring, at: [0, 0, -0.14], size: [0.77, 0.77, 0.022], color: "#d8c08a"}
    - {shape: ring, at: [0, 0, -0.01], size: [1.15, 1.15, 0.022], color: "#d8c08a"}
    - {shape: ring, at: [0, 0, 0.12], size: [1.52, 1.52, 0.035], color: "#a8834a"}
    - {shape: sphere, at: [0.65, 0.37, 0.12], size: [0.11, 0.11, 0.11], color: "#6d737d", paint: metal, mirror: true}
    - {shape: sphere, at: [0, 0.75, 0.12], size: [0.11, 0.11, 0.11], color: "#6d737d", paint: metal, mirror: true}
    - {shape: sphere, at: [-0.65, 0.37, 0.12], size: [0.11, 0.11, 0.11], color: "#6d737d", paint: metal, mirror: true}
look:
  - {shape: cylinder, size: [0.1, 0.1, 0.08], color: "#4a2f24"}
