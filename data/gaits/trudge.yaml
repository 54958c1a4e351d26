# Bowed under a load, with eyes on the ground.
cadence: 2.8
bob: 0.04
knee_lift: 0.06
crouch: 0.08
splay: -10
sway: 7
twist: 3
lean: 36
peck: 4
nod: 30
arm_swing: 3
arm_spread: 2
elbow: 1
looseness: 1.5
