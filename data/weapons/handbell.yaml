# For show. It is held as a shield is, so that its bearer does not close in to fight.
name: Handbell
kind: shield
natural: true
mass: 0.6
length: 0.12
butt: 0.12
width: 0.2
hold: {at: [0.36, -0.12, -0.16], turn: [0, 0, 0]}
look:
  - {shape: cylinder, size: [0.04, 0.04, 0.22], color: "#241a2e"}
  - {shape: dome, at: [0, 0, -0.13], size: [0.19, 0.19, 0.1], color: "#e0b13e", paint: metal}
  - {shape: skirt, at: [0, 0, -0.23], size: [0.3, 0.3, 0.14], color: "#e0b13e", paint: metal}
  - {shape: sphere, at: [0, 0, -0.32], size: [0.1, 0.1, 0.1], color: "#7dffb0", paint: glow}
