# Knees up, chin up, arms straight.
knee_lift: 0.4
kick: 0.12
stamp: 0.3
sway: 1
twist: 3
lean: -9
nod: -12
arm_swing: 17
arm_spread: 2
elbow: 3
looseness: 0.2
variety: 0.05
