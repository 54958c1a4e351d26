name: Nunchucks
mass: 1
length: 0.3
butt: 0.08
multiplier: 4
penetration: 0.1
accuracy: 1.4
balance: 0.5
cooldown: 0.15
chain: {links: 1, length: 0.18, head_mass: 1, head_length: 0.36, head_radius: 0.04, whirl: 4}
hold: {at: [0.36, -0.08, -0.1], turn: [20, 30, 0]}
swings:
  - from: 45
    curve: [[0, 0], [0.12, -20], [0.3, 0], [0.37, 75], [0.5, 60], [0.58, 0]]
  - from: -45
    curve: [[0, 0], [0.12, -20], [0.3, 0], [0.37, 75], [0.5, 60], [0.58, 0]]
look_length: 0.3
look:
  - {shape: cylinder, at: [0, 0, 0.105], size: [0.06, 0.06, 0.37], color: "#2a2226"}
  - {shape: cylinder, at: [0, 0, 0.27], size: [0.068, 0.068, 0.06], color: "#e0b13e", paint: metal}
  - {shape: ring, on: link, at: [0, 0, -0.045], size: [0.045, 0.11, 0.016], turn: [90, 0, 0], color: "#d3d9e0", paint: metal}
  - {shape: ring, on: link, at: [0, 0, 0.045], size: [0.045, 0.11, 0.016], turn: [90, 0, 90], color: "#d3d9e0", paint: metal}
  - {shape: cylinder, on: head, size: [0.06, 0.06, 0.37], color: "#2a2226"}
  - {shape: cylinder, on: head, at: [0, 0, -0.15], size: [0.068, 0.068, 0.06], color: "#e0b13e", paint: metal}
  - {shape: cylinder, on: head, at: [0, 0, 0.14], size: [0.068, 0.068, 0.06], paint: team}
