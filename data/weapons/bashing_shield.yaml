name: Bashing shield
kind: shield
mass: 5
length: 0.38
butt: 0.38
width: 0.74
radius: 0.04
cover: 2.5
multiplier: 0.6
penetration: 0.1
cooldown: 2.2
hold: {at: [0.34, 0.16, -0.2], turn: [0, 0, 0]}
swings:
  - style: thrust
    launch: {angle: 20, knockback: 10, growth: 1.01}
    curve: [[0, 0], [0.14, -15], [0.3, 0], [0.34, 110], [0.46, 90], [0.52, 0]]
look_length: 0.38
look:
  - {shape: cylinder, at: [0.09, 0, 0], size: [0.8, 0.8, 0.05], turn: [0, 90, 0], color: "#9a6a3a"}
  - {shape: dome, at: [0.145, 0, 0], size: [0.76, 0.76, 0.06], turn: [0, 90, 0], paint: team}
  - {shape: ring, at: [0.105, 0, 0], size: [0.86, 0.86, 0.075], turn: [0, 90, 0], color: "#6d737d", paint: metal}
  - {shape: dome, at: [0.22, 0, 0], size: [0.32, 0.32, 0.14], turn: [0, 90, 0], color: "#e0b13e", paint: metal}
  - {shape: sphere, at: [0.155, 0.27, 0], size: [0.08, 0.08, 0.08], color: "#d3d9e0", paint: metal, mirror: true}
  - {shape: sphere, at: [0.155, 0.135, 0.235], size: [0.08, 0.08, 0.08], color: "#d3d9e0", paint: metal, mirror: true}
  - {shape: sphere, at: [0.155, 0.135, -0.235], size: [0.08, 0.08, 0.08], color: "#d3d9e0", paint: metal, mirror: true}
