name: Unpaid Intern
faction: Peer Review
about: Nobody notices him until he has done something.
role: swarm
cost: 55
health: 50
scale: 0.88
speed: 3
gait: errand
character: overlooked
weapon: clipboard
girth: 0.7
traits: {morale: 60}
abilities:
  - {trigger: time, range: 14, cooldown: 14, effect: status, status: unnoticed, particles: smoke}
  - {trigger: hit, cooldown: 0, if: {is: [unnoticed]}, effect: cure, cures: [unnoticed], particles: dust}
look:
  - {shape: skirt, on: pelvis, at: [-0.01, 0, -0.18], size: [0.5, 0.56, 0.66], color: "#f2f4f5"}
  - {shape: dome, on: head, at: [-0.02, 0, 0.13], size: [0.36, 0.37, 0.15], turn: [0, -10, 0], color: "#b5602a"}
  - {shape: box, on: torso, at: [0.155, 0, -0.04], size: [0.02, 0.12, 0.15], color: "#f7f7f2"}
  - {shape: skirt, on: head, at: [0, 0, 0.27], size: [0.16, 0.16, 0.15], turn: [180, 0, 0], color: "#f7f7f2"}
  - {shape: skirt, on: head, at: [0, 0.015, 0.41], size: [0.16, 0.16, 0.15], turn: [174, 0, 0], paint: team}
  - {shape: skirt, on: head, at: [0, 0.04, 0.55], size: [0.16, 0.16, 0.15], turn: [166, 0, 0], color: "#f7f7f2"}
  - {shape: cylinder, on: head, at: [0, 0.058, 0.622], size: [0.135, 0.135, 0.012], turn: [-14, 0, 0], color: "#4b2e1a"}
  - {shape: skirt, on: thigh_l, at: [0, 0, 0.02], size: [0.4, 0.36, 0.54], turn: [0, -11, 0], color: "#f2f4f5"}
  - {shape: skirt, on: thigh_r, at: [0, 0, 0.02], size: [0.4, 0.36, 0.54], turn: [0, -11, 0], color: "#f2f4f5"}
