# A pie in the face. Nothing can be done until it has slid off.
duration: 1
freezes: true
shorter_on_heavy: true
color: "#fff3c4"
particles: drops
look:
  - {shape: sphere, on: head, at: [0.16, 0, 0], size: [0.2, 0.38, 0.38], color: "#fff3c4"}
  - {shape: skirt, on: head, at: [0.27, 0, 0.01], size: [0.33, 0.33, 0.07], turn: [0, 90, 0], color: "#d3d9e0", paint: metal}
  - {shape: capsule, on: head, at: [0.17, 0.08, -0.19], size: [0.06, 0.06, 0.2], color: "#fff3c4"}
  - {shape: capsule, on: head, at: [0.17, -0.06, -0.17], size: [0.05, 0.05, 0.13], color: "#fff3c4"}
