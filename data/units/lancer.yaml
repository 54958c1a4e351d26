name: Lancer
faction: Tin Crown
about: Has a point, and makes it at a gallop.
role: specialist
tactic: charge
cost: 520
health: 105
gait: strut
character: vain
weapon: lance
mount: horse
armor: [brigandine]
traits: {will: 4, strength: 2.6, melee: 3, morale: 150}
look:
  - {shape: dome, on: head, at: [-0.01, 0, 0.15], size: [0.34, 0.34, 0.17], color: "#c3cad4", paint: metal}
  - {shape: cone, on: head, at: [-0.04, 0, 0.42], size: [0.16, 0.16, 0.4], turn: [180, 10, 0], paint: team}
  - {shape: box, on: torso, at: [-0.24, 0, -0.05], size: [0.03, 0.44, 0.6], turn: [0, 18, 0], paint: team}
