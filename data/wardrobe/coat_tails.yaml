name: Coat tails
slot: waist
look:
  - {shape: blade, on: pelvis, at: [-0.17, 0.08, -0.2], size: [0.03, 0.16, 0.6], turn: [180, 10, 0], color: "#24222b", mirror: true}
