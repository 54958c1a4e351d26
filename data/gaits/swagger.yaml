# The waistcoat arrives first.
cadence: 2.6
bob: 0.05
kick: 0.18
stance: 0.1
splay: 35
sway: 11
twist: 24
lean: -22
nod: 12
arm_swing: 20
arm_spread: 16
