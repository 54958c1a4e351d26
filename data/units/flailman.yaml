name: Flailman
faction: Tin Crown
about: Nobody knows where the ball will go, least of all him.
role: specialist
cost: 122
health: 140
mass: 85
speed: 2.3
gait: stagger
character: brutish
girth: 1.2
weapon: flail
traits: {strength: 2.2, melee: 4.5}
look:
  - {shape: cylinder, on: head, at: [-0.01, 0, 0.16], size: [0.31, 0.31, 0.15], color: "#4d525a", paint: metal}
  - {shape: cone, on: head, at: [-0.01, 0, 0.3], size: [0.08, 0.08, 0.16], color: "#c9ced6", paint: metal}
  - {shape: dome, on: arm_l, at: [0, 0, 0.17], size: [0.22, 0.22, 0.12], color: "#4d525a", paint: metal}
  - {shape: dome, on: arm_r, at: [0, 0, 0.17], size: [0.22, 0.22, 0.12], color: "#4d525a", paint: metal}
