name: Family Saloon
faction: Little Top
about: Seats one. Holds nine more.
role: spectacle
tags: [machine]
immune: [convert]
tactic: charge
cost: 630
health: 380
mass: 420
speed: 4.2
skeleton: jalopy
character: road_hog
skin: "#f7f3ee"
weapon:
  extends: horns
  name: Bumper
  mount: {part: chassis, at: [0.6, 0, 0.1]}
  length: 0.4
  radius: 0.45
  multiplier: 0.6
  hold: {turn: [0, 90, 0]}
  look_length: 0.4
  look:
    - {shape: capsule, at: [0.22, 0, 0.36], size: [0.16, 0.16, 1.25], turn: [90, 0, 0], color: "#d3d9e0", paint: metal}
    - {shape: sphere, at: [-0.02, 0, 0.33], size: [0.3, 0.3, 0.3], color: "#d8322a"}
traits: {strength: 4, dodge: 0, block: 0, endurance: 10, will: 10, morale: 10000}
abilities:
  - {effect: summon, unit: clown, range: 3, count: 2, limit: 6, cooldown: 1.5, gesture: toot}
  - {trigger: death, effect: summon, unit: clown, count: 3, limit: 3}
look:
  - {shape: sphere, on: head, at: [0.28, 0, -0.04], size: [0.15, 0.15, 0.15], color: "#d8322a"}
  - {shape: sphere, on: head, at: [-0.03, 0.27, 0.1], size: [0.3, 0.3, 0.3], color: "#59c24a", mirror: true}
  - {shape: sphere, on: head, at: [-0.2, 0, 0.08], size: [0.28, 0.4, 0.3], color: "#59c24a"}
  - {shape: cylinder, on: head, at: [0, 0, 0.25], size: [0.3, 0.3, 0.02], color: "#24222b"}
  - {shape: dome, on: head, at: [0, 0, 0.32], size: [0.19, 0.19, 0.14], color: "#24222b"}
  - {shape: capsule, on: head, at: [0.03, 0.025, 0.465], size: [0.02, 0.02, 0.26], turn: [0, 19, 40], color: "#59c24a"}
  - {shape: sphere, on: head, at: [0.06, 0.05, 0.6], size: [0.06, 0.15, 0.15], color: "#ffd93a"}
  - {shape: ring, on: driver, at: [0, 0, 0.35], size: [0.66, 0.66, 0.13], color: "#f7f7f2"}
  - {shape: capsule, on: driver, at: [0.1, 0.335, 0.125], size: [0.14, 0.14, 0.44], turn: [0, 120, 40], color: "#ffd93a", mirror: true}
  - {shape: capsule, on: driver, at: [0.325, 0.295, 0.065], size: [0.13, 0.13, 0.48], turn: [0, 85, -45], color: "#ffd93a", mirror: true}
  - {shape: sphere, on: driver, at: [0.47, 0.16, 0.09], size: [0.17, 0.17, 0.17], color: "#f7f7f2", mirror: true}
  - {shape: capsule, on: chassis, at: [0.1, 0.345, 0.35], size: [0.2, 0.2, 0.61], turn: [0, 43, 44], color: "#59c24a", mirror: true}
  - {shape: capsule, on: chassis, at: [0.31, 0.43, 0.35], size: [0.17, 0.17, 0.54], turn: [0, 144, -5], color: "#59c24a", mirror: true}
  - {shape: ring, on: chassis, at: [0.29, 0, 0.58], size: [0.36, 0.36, 0.04], turn: [0, -55, 0], color: "#24222b"}
  - {shape: capsule, on: chassis, at: [0.42, 0, 0.415], size: [0.04, 0.04, 0.46], turn: [0, 38, 180], color: "#24222b"}
  - {shape: dome, on: chassis, at: [0.52, 0, 0.32], size: [0.7, 0.8, 0.22], paint: team}
  - {shape: sphere, on: chassis, at: [0.82, 0.36, 0.27], size: [0.24, 0.24, 0.24], color: "#fff2a8", paint: glow, mirror: true}
  - {shape: dome, on: chassis, at: [0.56, 0.6, 0.08], size: [0.74, 0.26, 0.22], color: "#ffd93a", mirror: true}
  - {shape: dome, on: chassis, at: [-0.56, 0.6, 0.08], size: [0.74, 0.26, 0.22], color: "#ffd93a", mirror: true}
  - {shape: cylinder, on: chassis, at: [0, 0.5, 0], size: [0.3, 0.3, 0.02], turn: [90, 0, 0], color: "#f7f7f2", mirror: true}
  - {shape: capsule, on: chassis, at: [-0.975, 0, 0.25], size: [0.07, 0.07, 0.53], turn: [0, 49, 180], color: "#e0b13e", paint: metal}
  - {shape: ring, on: chassis, at: [-1.22, 0.19, 0.46], size: [0.36, 0.36, 0.07], turn: [0, 40, 0], color: "#e0b13e", paint: metal, mirror: true}
  - {shape: cone, on: chassis, at: [0.3, -0.6, 0.42], size: [0.22, 0.22, 0.36], turn: [0, -90, 0], color: "#e0b13e", paint: metal}
  - {shape: sphere, on: chassis, at: [0.08, -0.6, 0.42], size: [0.16, 0.16, 0.16], color: "#d8322a"}
