name: Harbour Master
faction: Fishy Business
about: You cannot moor here. Nor can anyone near you.
role: ranged
cost: 180
health: 90
mass: 80
speed: 2.4
gait: {extends: waddle, cadence: 2.7, sway: 8, lean: -26, kick: 0.25, stamp: 0.5, nod: -20, peck: 7}
character: officious
weapon: blunderbuss
skin: "#eea590"
girth: 1.5
look:
  - {shape: cylinder, on: head, at: [-0.01, 0, 0.14], size: [0.29, 0.29, 0.09], color: "#23304f"}
  - {shape: skirt, on: head, at: [-0.01, 0, 0.23], size: [0.54, 0.54, 0.11], turn: [180, -10, 0], color: "#f7f7f2"}
  - {shape: sphere, on: head, at: [0.15, 0, 0.115], size: [0.22, 0.27, 0.025], turn: [0, 10, 0], color: "#24222b"}
  - {shape: sphere, on: head, at: [0.15, 0, 0.18], size: [0.03, 0.08, 0.08], color: "#e0b13e", paint: metal}
  - {shape: sphere, on: head, at: [0.07, 0.13, -0.08], size: [0.15, 0.13, 0.2], turn: [20, 0, 0], color: "#f7f7f2", mirror: true}
  - {shape: sphere, on: head, at: [0.165, 0, -0.025], size: [0.07, 0.07, 0.07], color: "#d8605a"}
  - {shape: cylinder, on: torso, at: [0, 0.17, 0.2], size: [0.14, 0.15, 0.05], turn: [-20, 0, 0], color: "#e0b13e", paint: metal, mirror: true}
  - {shape: sphere, on: torso, at: [0.16, 0.055, 0.04], size: [0.03, 0.035, 0.045], color: "#e0b13e", paint: metal, mirror: true}
  - {shape: sphere, on: torso, at: [0.16, 0.055, -0.07], size: [0.03, 0.035, 0.045], color: "#e0b13e", paint: metal, mirror: true}
  - {shape: sphere, on: pelvis, size: [0.31, 0.39, 0.32], color: "#f7f7f2"}
  - {shape: blade, on: pelvis, at: [-0.17, 0.07, -0.2], size: [0.16, 0.05, 0.55], turn: [180, 0, 90], paint: team, mirror: true}
  - {shape: capsule, on: thigh_l, size: [0.2, 0.2, 0.64], turn: [0, -11, 0], color: "#f7f7f2"}
  - {shape: capsule, on: thigh_r, size: [0.2, 0.2, 0.64], turn: [0, -11, 0], color: "#f7f7f2"}
  - {shape: cylinder, on: shin_l, at: [0, 0, -0.03], size: [0.2, 0.2, 0.44], turn: [0, 11, 0], color: "#24222b"}
  - {shape: dome, on: shin_l, at: [0.025, 0, -0.2], size: [0.31, 0.2, 0.18], color: "#24222b"}
  - {shape: cylinder, on: shin_r, at: [0, 0, -0.03], size: [0.2, 0.2, 0.44], turn: [0, 11, 0], color: "#24222b"}
  - {shape: dome, on: shin_r, at: [0.025, 0, -0.2], size: [0.31, 0.2, 0.18], color: "#24222b"}
