extends: shield
name: Coffin lid
length: 0.6
butt: 0.6
width: 0.6
cover: 3.5
look_length: 0.6
look:
  - {shape: box, at: [0, 0, -0.17], size: [0.06, 0.44, 0.85], color: "#24222b"}
  - {shape: box, at: [0, 0, 0.25], size: [0.06, 0.44, 0.44], turn: [45, 0, 0], color: "#24222b"}
  - {shape: box, at: [0, 0, 0.44], size: [0.06, 0.32, 0.32], color: "#24222b"}
  - {shape: box, at: [0.035, 0, 0.05], size: [0.02, 0.1, 0.7], paint: team}
  - {shape: sphere, at: [0.04, 0, 0.25], size: [0.04, 0.2, 0.22], color: "#f1ead6"}
