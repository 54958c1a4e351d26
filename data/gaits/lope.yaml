# Long, low bounds with the arms dangling.
cadence: 2.3
bob: 0.2
knee_lift: 0.22
stance: 0.04
splay: 15
crouch: 0.02
twist: 18
lean: 26
peck: 6
nod: -25
arm_swing: 24
arm_spread: 9
elbow: 4
looseness: 1.5
