# Feet wide, belly first, rocking from side to side.
cadence: 3.1
stride: 0.8
knee_lift: 0.08
stance: 0.12
splay: 35
sway: 20
twist: -14
lean: -16
arm_swing: 4
arm_spread: 19
elbow: 5
