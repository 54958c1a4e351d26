name: Wick
faction: Grave Concern
about: Shares his warmth at thirty paces.
role: ranged
tags: [undead]
cost: 110
health: 55
speed: 2.2
gait: lurch
character: ghoulish
weapon: fire_bow
skin: "#efe6c8"
girth: 0.8
traits: {morale: 10000}
abilities:
  - {trigger: hit, target: enemy, effect: burn, amount: 8, duration: 4, cooldown: 1}
look:
  - {shape: cylinder, on: head, at: [0, 0, 0.25], size: [0.24, 0.24, 0.34], color: "#f1ead6"}
  - {shape: capsule, on: head, at: [0.09, 0.08, 0.27], size: [0.06, 0.06, 0.28], color: "#f7f7f2"}
  - {shape: sphere, on: head, at: [0, 0, 0.5], size: [0.15, 0.15, 0.18], color: "#ffa030", paint: glow}
  - {shape: cone, on: head, at: [0, 0, 0.64], size: [0.12, 0.12, 0.2], color: "#ffa030", paint: glow}
  - {shape: ring, on: torso, at: [0, 0, 0.23], size: [0.44, 0.44, 0.04], color: "#e0b13e", paint: metal}
  - {shape: capsule, on: thigh_l, size: [0.235, 0.235, 0.64], turn: [0, -11, 0], color: "#f1ead6"}
  - {shape: capsule, on: thigh_r, size: [0.235, 0.235, 0.64], turn: [0, -11, 0], color: "#f1ead6"}
