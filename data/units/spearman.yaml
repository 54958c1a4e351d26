name: Spearman
faction: Tin Crown
about: Deadly at the point, and helpless once you are past it.
cost: 105
health: 75
speed: 2.3
gait: march
character: drilled
weapon: spear
skin: "#c68a5e"
traits: {strength: 2.5}
look:
  - {shape: cone, on: head, at: [-0.01, 0, 0.22], size: [0.31, 0.31, 0.28], color: "#c9a54a", paint: metal}
  - {shape: sphere, on: head, at: [-0.01, 0, 0.38], size: [0.09, 0.09, 0.09], paint: team}
  - {shape: cylinder, on: torso, at: [0, 0, -0.15], size: [0.33, 0.35, 0.06], color: "#3d2b1c"}
