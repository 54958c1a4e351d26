name: Doorman
faction: Powder Club
about: Your name is not on the list.
cost: 130
health: 100
speed: 2.2
gait: goose_step
character: drilled
weapon: halberd
armor: [brigandine]
traits: {melee: 3}
look:
  - {shape: capsule, on: head, at: [-0.02, 0, 0.35], size: [0.34, 0.34, 0.56], color: "#24222b"}
  - {shape: sphere, on: arm_l, at: [0, 0.02, 0.14], size: [0.24, 0.22, 0.2], color: "#e0b13e", paint: metal}
  - {shape: sphere, on: arm_r, at: [0, -0.02, 0.14], size: [0.24, 0.22, 0.2], color: "#e0b13e", paint: metal}
  - {shape: capsule, on: thigh_l, size: [0.235, 0.235, 0.64], turn: [0, -11, 0], color: "#f7f7f2"}
  - {shape: capsule, on: thigh_r, size: [0.235, 0.235, 0.64], turn: [0, -11, 0], color: "#f7f7f2"}
