name: Doctor Dregs
faction: Peer Review
about: Side effects include dizziness, death and being a guinea pig.
role: ranged
cost: 150
health: 65
speed: 2.3
gait: potter
character: fumed
weapon: flask
immune: [poisoned]
look:
  - {shape: skirt, on: pelvis, at: [-0.01, 0, -0.14], size: [0.6, 0.66, 0.58], color: "#e4ead8"}
  - {shape: capsule, on: forearm_l, at: [-0.008, 0, 0.04], size: [0.16, 0.16, 0.34], turn: [0, -11, 0], color: "#e8c828"}
  - {shape: capsule, on: forearm_r, at: [-0.008, 0, 0.04], size: [0.16, 0.16, 0.34], turn: [0, -11, 0], color: "#e8c828"}
  - {shape: cylinder, on: head, at: [0.19, 0, -0.1], size: [0.14, 0.14, 0.18], turn: [0, 112, 0], color: "#4c5548"}
  - {shape: cylinder, on: head, at: [0.13, 0.12, -0.12], size: [0.11, 0.11, 0.08], turn: [-55, 112, 0], color: "#b9c0c9", paint: metal, mirror: true}
  - {shape: cone, on: head, at: [-0.02, 0, 0.24], size: [0.34, 0.34, 0.26], color: "#b9c0c9", paint: metal}
  - {shape: cylinder, on: head, at: [-0.02, 0, 0.4], size: [0.05, 0.05, 0.2], color: "#b9c0c9", paint: metal}
  - {shape: sphere, on: torso, at: [-0.44, 0, 0.08], size: [0.6, 0.6, 0.6], color: "#d8ecf5", opacity: 0.35}
  - {shape: dome, on: torso, at: [-0.44, 0, -0.04], size: [0.54, 0.54, 0.3], turn: [180, 0, 0], color: "#c050e8", glow: 0.6}
  - {shape: cylinder, on: torso, at: [-0.44, 0, 0.5], size: [0.16, 0.16, 0.32], color: "#d8ecf5", opacity: 0.35}
  - {shape: cylinder, on: torso, at: [-0.44, 0, 0.68], size: [0.18, 0.18, 0.12], paint: team}
  - {shape: skirt, on: thigh_l, at: [0, 0, 0.02], size: [0.4, 0.36, 0.54], turn: [0, -11, 0], color: "#e4ead8"}
  - {shape: skirt, on: thigh_r, at: [0, 0, 0.02], size: [0.4, 0.36, 0.54], turn: [0, -11, 0], color: "#e4ead8"}
