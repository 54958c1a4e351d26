# Head and shoulders first, elbows out, fists pumping.
cadence: 3
bob: 0.04
knee_lift: 0.22
stamp: 0.3
stance: 0.08
splay: 20
crouch: 0.08
sway: 8
twist: 36
lean: 30
nod: -15
arm_swing: 26
arm_spread: 15
elbow: 28
