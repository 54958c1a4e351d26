format: 1
duration: 3
bound: true
shorter_on_heavy: true
stacking: stack
max_stacks: 4
haste: 0.7
guard: -0.25
might: 0.8
frenzy: 0.9
damage: 2
tags: [dazzled, lit]
cures: [shaded]
immune: [shaded]
serves: giver
abilities: [{trigger: death, effect: damage, radius: 2, amount: 15}]
color: '#ffee88'
tint: 0.4
fade: 0.1
particles: sparks
spin: 90
look: [{shape: ring, on: above, size: [0.4, 0.4, 0.05], glow: 0.8}]
