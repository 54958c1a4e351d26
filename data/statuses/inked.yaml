# Black from head to foot, and groping about.
duration: 3
haste: 0.6
frenzy: 0.5
color: "#15121f"
tint: 0.85
particles: drops
