extends: catapult
name: Whale Poker
faction: Cold Feet
about: Made for whales. Works on giants.
role: ranged
tags: [machine]
cost: 465
health: 300
mass: 450
weapon: ballista
crew: [day_tripper]
look:
  - {shape: cylinder, on: chassis, at: [0.2, 0, 0.45], size: [0.3, 0.3, 0.7], color: "#5b3a22"}
  - {shape: cone, on: chassis, at: [1.35, 0, 0.3], size: [0.3, 0.3, 0.9], turn: [0, 50, 0], color: "#9a6a3a"}
  - {shape: cylinder, on: chassis, at: [0, 0.7, 0.4], size: [0.5, 0.5, 0.05], turn: [90, 0, 0], paint: team, mirror: true}
