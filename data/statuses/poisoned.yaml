duration: 6
damage: 2.5
stacking: stack
max_stacks: 4
color: "#c050e8"
tint: 0.35
particles: bubbles
