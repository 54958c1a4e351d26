name: Flail
mass: 2
length: 0.5
multiplier: 2.8
penetration: 0.5
accuracy: 0.8
balance: 0.9
cooldown: 0.9
chain: {links: 2, length: 0.5, head_mass: 2.2, head_radius: 0.12, whirl: 6}
guard: whirl
hold: {at: [0.35, -0.12, 0.05], turn: [20, 25, 0]}
carry: {at: [0.3, -0.08, -0.3], turn: [15, 45, 0]}
swings:
  - from: 20
    curve: [[0, 0], [0.18, -15], [0.45, 0], [0.55, 70], [0.72, 55], [0.8, 0]]
  - from: 70
    curve: [[0, 0], [0.18, -15], [0.45, 0], [0.55, 70], [0.72, 55], [0.8, 0]]
look_length: 0.5
look:
  - {shape: cylinder, at: [0, 0, 0.19], size: [0.06, 0.06, 0.58], color: "#5b3a22"}
  - {shape: cylinder, at: [0, 0, 0.465], size: [0.075, 0.075, 0.09], color: "#6d737d", paint: metal}
  - {shape: cylinder, at: [0, 0, 0.12], size: [0.07, 0.07, 0.08], paint: team}
  - {shape: ring, on: link, at: [0, 0, -0.062], size: [0.07, 0.15, 0.022], turn: [90, 0, 0], color: "#6d737d", paint: metal}
  - {shape: ring, on: link, at: [0, 0, 0.062], size: [0.07, 0.15, 0.022], turn: [90, 0, 90], color: "#6d737d", paint: metal}
  - {shape: sphere, on: head, size: [0.23, 0.23, 0.23], color: "#6d737d", paint: metal}
  - {shape: cone, on: head, at: [0, 0, 0.15], size: [0.08, 0.08, 0.11], color: "#d3d9e0", paint: metal}
  - {shape: cone, on: head, at: [0.15, 0, 0], size: [0.08, 0.08, 0.11], turn: [0, 90, 0], color: "#d3d9e0", paint: metal}
  - {shape: cone, on: head, at: [-0.15, 0, 0], size: [0.08, 0.08, 0.11], turn: [0, -90, 0], color: "#d3d9e0", paint: metal}
  - {shape: cone, on: head, at: [0, 0.15, 0], size: [0.08, 0.08, 0.11], turn: [-90, 0, 0], color: "#d3d9e0", paint: metal, mirror: true}
