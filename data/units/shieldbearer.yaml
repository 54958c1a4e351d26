extends: swordsman
name: Shieldbearer
about: Arrows are somebody else's problem, so long as they come from the front.
role: specialist
cost: 154
mass: 78
speed: 2.1
gait: {extends: march, knee_lift: 0.2, stamp: 0.8, crouch: 0.08, lean: 10}
character: drilled
offhand: shield
armor: [wooden_shield]
girth: 1.1
traits: {strength: 2.2}
look:
  - {shape: dome, on: head, at: [-0.01, 0, 0.145], size: [0.34, 0.34, 0.15], color: "#8f98a3", paint: metal}
  - {shape: sphere, on: head, at: [-0.03, 0, 0.23], size: [0.36, 0.06, 0.2], paint: team}
