name: Mark Eleven
faction: Peer Review
about: Left, right, big one. The first ten only did left.
tags: [machine]
immune: [plague, poisoned]
cost: 108
health: 135
mass: 100
speed: 2.1
gait: ratchet
character: sprung
weapon: spanner
skin: "#c9974a"
girth: 1.15
traits: {dodge: 0.5, will: 10, endurance: 10, morale: 10000}
look:
  - {shape: box, on: head, at: [-0.025, 0, 0.01], size: [0.3, 0.34, 0.32], color: "#c9974a", paint: metal}
  - {shape: box, on: head, at: [0.125, 0, -0.095], size: [0.06, 0.22, 0.07], color: "#33363b"}
  - {shape: cylinder, on: head, at: [-0.02, 0, 0], size: [0.11, 0.11, 0.44], turn: [90, 0, 0], color: "#6d737d", paint: metal}
  - {shape: cylinder, on: head, at: [-0.02, 0, 0.25], size: [0.025, 0.025, 0.2], color: "#6d737d", paint: metal}
  - {shape: sphere, on: head, at: [-0.02, 0, 0.38], size: [0.11, 0.11, 0.11], color: "#ffd870", paint: glow}
  - {shape: cylinder, on: torso, at: [0, 0, -0.01], size: [0.44, 0.44, 0.42], paint: team}
  - {shape: cylinder, on: torso, at: [0.22, 0, 0.04], size: [0.17, 0.15, 0.04], turn: [0, 90, 0], color: "#f1ead6"}
  - {shape: cylinder, on: torso, at: [-0.33, 0, 0.05], size: [0.06, 0.06, 0.3], turn: [0, 90, 0], color: "#e0b13e", paint: metal}
  - {shape: ring, on: torso, at: [-0.5, 0, 0.22], size: [0.34, 0.26, 0.07], turn: [0, 90, 90], color: "#e0b13e", paint: metal}
  - {shape: ring, on: torso, at: [-0.5, 0, -0.12], size: [0.34, 0.26, 0.07], turn: [0, 90, 90], color: "#e0b13e", paint: metal}
  - {shape: capsule, on: thigh_l, size: [0.235, 0.235, 0.64], turn: [0, -11, 0], color: "#8d939c", paint: metal}
  - {shape: capsule, on: shin_l, at: [0, 0, 0.03], size: [0.195, 0.195, 0.54], turn: [0, 11, 0], color: "#8d939c", paint: metal}
  - {shape: capsule, on: thigh_r, size: [0.235, 0.235, 0.64], turn: [0, -11, 0], color: "#8d939c", paint: metal}
  - {shape: capsule, on: shin_r, at: [0, 0, 0.03], size: [0.195, 0.195, 0.54], turn: [0, 11, 0], color: "#8d939c", paint: metal}
