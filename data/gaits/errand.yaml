# Late, with something balanced on the head.
cadence: 4
knee_lift: 0.22
kick: -0.3
crouch: 0.08
sway: 2
twist: 14
lean: 10
nod: -10
arm_swing: 28
elbow: 8
