name: Umbrella
mass: 0.8
length: 0.85
radius: 0.04
multiplier: 2
penetration: 0.2
cooldown: 0.8
hold: {at: [0.3, 0, -0.22], turn: [0, 60, 0]}
carry: {at: [0.26, -0.1, -0.25], turn: [15, -20, 0]}
swings: [{style: thrust, gesture: poke}]
look:
  - {shape: cylinder, at: [0, 0, 0.38], size: [0.025, 0.025, 0.96], color: "#7a4a26"}
  - {shape: cone, at: [0, 0, 0.52], size: [0.17, 0.17, 0.62], color: "#2b2933"}
  - {shape: ring, at: [0.045, 0, -0.11], size: [0.12, 0.12, 0.03], turn: [90, 0, 0], color: "#7a4a26"}
