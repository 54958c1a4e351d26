duration: 6
damage: 4
stacking: stack
max_stacks: 4
color: "#c050e8"
tint: 0.35
particles: bubbles
