# Knees bent and the head dead level, as if on wheels.
cadence: 3.6
knee_lift: 0.06
stance: 0.03
splay: 20
crouch: 0.17
sway: 0
twist: 0
lean: -9
arm_swing: 2
arm_spread: 7
elbow: 24
looseness: 0.1
variety: 0.05
