name: Boulder
about: Lies still on the level. Put it on a slope, or next to a keg.
category: moving
kind: ball
size: [1.5, 1.5, 1.5]
mass: 250
