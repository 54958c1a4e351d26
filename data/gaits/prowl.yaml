# Bent double, in bounds.
cadence: 2.4
bob: 0.14
knee_lift: 0.24
kick: -0.18
stance: 0
splay: 25
crouch: 0.14
twist: 10
lean: 36
nod: -35
arm_swing: 22
arm_spread: 12
