permanent: true
stacking: stack
max_stacks: 8
might: 1.08
frenzy: 1.12
haste: 1.03
color: "#ffd870"
particles: sparks
