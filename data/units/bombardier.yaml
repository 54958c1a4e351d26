name: Bombardier
faction: Powder Club
about: Counts to three, when he remembers.
role: specialist
cost: 420
health: 70
speed: 2.2
gait: waddle
character: oafish
weapon: bomb
girth: 1.25
look:
  - {shape: dome, on: head, at: [0, 0, 0.24], size: [0.2, 0.66, 0.3], color: "#24222b"}
  - {shape: sphere, on: head, at: [0.09, 0, 0.24], size: [0.04, 0.14, 0.14], paint: team}
  - {shape: sphere, on: pelvis, at: [0.03, 0.25, 0], size: [0.2, 0.2, 0.2], color: "#4d525a", paint: metal, mirror: true}
  - {shape: sphere, on: torso, at: [-0.3, 0, -0.02], size: [0.36, 0.44, 0.46], color: "#4a2f24"}
  - {shape: sphere, on: head, at: [0.12, 0, -0.11], size: [0.12, 0.26, 0.14], color: "#24222b"}
