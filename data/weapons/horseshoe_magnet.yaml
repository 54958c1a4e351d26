extends: club
name: Magnet
mass: 4.5
length: 0.9
radius: 0.1
multiplier: 1.1
cooldown: 0.8
carry: {at: [0.3, -0.2, -0.2], turn: [22, 0, 0]}
look_length: 0.9
look:
  - {shape: cylinder, at: [0, 0, 0.08], size: [0.06, 0.06, 0.36], color: "#33363b"}
  - {shape: box, at: [0, 0, 0.3], size: [0.15, 0.28, 0.15], paint: team}
  - {shape: box, at: [0, 0.17, 0.36], size: [0.148, 0.15, 0.26], turn: [-45, 0, 0], paint: team, mirror: true}
  - {shape: box, at: [0, 0.24, 0.58], size: [0.15, 0.15, 0.36], paint: team, mirror: true}
  - {shape: box, at: [0, 0.24, 0.84], size: [0.155, 0.155, 0.17], color: "#e6ebf0", paint: metal, mirror: true}
