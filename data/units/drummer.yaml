name: Drummer
faction: Paper Lantern
about: Everyone near her hurries, if only to get away.
role: support
cost: 100
health: 90
speed: 2.8
gait: {extends: march, lean: -4, carriage: drumming}
character: keen
skin: "#e9bd92"
abilities:
  - {effect: aura, radius: 9, haste: 1.25, guard: 0.33, duration: 2.5, cooldown: 2, gesture: big_beat}
look:
  - {shape: cylinder, on: torso, at: [0.36, 0, -0.15], size: [0.56, 0.56, 0.42], turn: [90, 0, 0], paint: team}
  - {shape: cylinder, on: torso, at: [0.36, 0, -0.15], size: [0.5, 0.5, 0.44], turn: [90, 0, 0], color: "#f1ead6"}
  - {shape: sphere, on: head, at: [-0.03, 0.13, 0.15], size: [0.15, 0.15, 0.15], color: "#24222b", mirror: true}
  - {shape: cylinder, on: torso, at: [-0.2, 0, 0.5], size: [0.03, 0.03, 1.2], color: "#9a6a3a"}
  - {shape: sphere, on: torso, at: [-0.2, 0, 1.15], size: [0.32, 0.32, 0.36], color: "#ffd870", paint: glow}
  - {shape: cylinder, on: torso, at: [-0.2, 0, 1.34], size: [0.18, 0.18, 0.05], paint: team}
  - {shape: capsule, on: thigh_l, size: [0.235, 0.235, 0.64], turn: [0, -11, 0], paint: team}
  - {shape: capsule, on: thigh_r, size: [0.235, 0.235, 0.64], turn: [0, -11, 0], paint: team}
