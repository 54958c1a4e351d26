name: Fists
natural: true
mass: 1.5
length: 0.06
butt: 0.02
radius: 0.08
multiplier: 1.6
penetration: 0.1
accuracy: 1.6
balance: 0
cooldown: 0.3
hold: {at: [0.3, 0.08, -0.05], turn: [0, 50, 0]}
guard: bob_and_weave
swings: [{style: thrust}]
look:
  - {shape: sphere, at: [0, 0, 0.03], size: [0.17, 0.17, 0.17], paint: skin}
  - {shape: cylinder, at: [0, 0, -0.045], size: [0.13, 0.13, 0.05], color: "#f1e6c8"}
