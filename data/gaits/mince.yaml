# Small, apologetic steps, with the elbows in.
cadence: 4.2
stride: 0.65
knee_lift: 0.1
splay: -18
sway: 4
twist: 2
waggle: 8
lean: 8
nod: 18
arm_swing: 3
arm_spread: 2
elbow: 5
