name: Grandfather
faction: Dead Posh
about: Strikes a little harder for everyone he outlives.
role: spectacle
tags: [machine]
immune: [plague, poisoned]
cost: 900
health: 950
scale: 2.1
mass: 480
speed: 2.2
gait: tick_tock
character: punctual
weapon: pendulum
skin: "#f1ead6"
girth: 0.7
traits: {strength: 2.6, dodge: 0, block: 0, will: 10, endurance: 10, morale: 10000}
abilities:
  - {trigger: enemy_death, range: 9, effect: status, status: wound_up}
  - {trigger: friend_death, range: 9, effect: status, status: wound_up}
  - {range: 3, radius: 5, effect: status, status: tolled, cooldown: 12, gesture: chime, particles: magic, color: "#ffd870"}
look:
  - {shape: box, on: head, at: [-0.04, 0, 0.03], size: [0.32, 0.46, 0.44], color: "#5a3320"}
  - {shape: box, on: head, at: [-0.04, 0, 0.03], size: [0.24, 0.47, 0.3], paint: team}
  - {shape: cylinder, on: head, at: [0.12, 0, 0.02], size: [0.37, 0.37, 0.02], turn: [0, 90, 0], color: "#f7f0d8", glow: 0.25}
  - {shape: ring, on: head, at: [0.125, 0, 0.02], size: [0.42, 0.42, 0.035], turn: [0, 90, 0], color: "#e0b13e", paint: metal}
  - {shape: blade, on: head, at: [0.16, 0.075, -0.07], size: [0.015, 0.05, 0.18], turn: [-115, 0, 0], color: "#1d1a26", mirror: true}
  - {shape: box, on: head, at: [0.135, 0.075, 0.105], size: [0.03, 0.11, 0.035], turn: [15, 0, 0], color: "#b9b9c2", mirror: true}
  - {shape: box, on: head, at: [-0.04, 0, 0.26], size: [0.38, 0.54, 0.05], color: "#3d2214"}
  - {shape: cylinder, on: head, at: [-0.04, 0, 0.27], size: [0.3, 0.42, 0.3], turn: [0, 90, 0], paint: team}
  - {shape: cone, on: head, at: [-0.04, 0, 0.5], size: [0.08, 0.08, 0.18], color: "#e0b13e", paint: metal}
  - {shape: cone, on: head, at: [0.08, 0.23, 0.35], size: [0.06, 0.06, 0.14], color: "#e0b13e", paint: metal, mirror: true}
  - {shape: box, on: torso, at: [-0.01, 0, -0.01], size: [0.33, 0.36, 0.5], color: "#5a3320"}
  - {shape: box, on: torso, at: [-0.01, 0, -0.01], size: [0.345, 0.24, 0.38], paint: team}
  - {shape: cylinder, on: torso, at: [0.17, 0.055, -0.02], size: [0.05, 0.05, 0.16], color: "#e0b13e", paint: metal, mirror: true}
  - {shape: box, on: pelvis, size: [0.38, 0.46, 0.28], color: "#5a3320"}
  - {shape: box, on: pelvis, at: [0, 0, -0.13], size: [0.43, 0.51, 0.05], color: "#3d2214"}
  - {shape: capsule, on: forearm_l, at: [-0.008, 0, 0.04], size: [0.16, 0.16, 0.34], turn: [0, -11, 0], color: "#5a3320"}
  - {shape: capsule, on: forearm_r, at: [-0.008, 0, 0.04], size: [0.16, 0.16, 0.34], turn: [0, -11, 0], color: "#5a3320"}
