# Knees up and twitching, as if the ground were live.
cadence: 3.9
knee_lift: 0.26
splay: 28
sway: 7
twist: -14
peck: 12
lean: 10
arm_swing: 8
arm_spread: 20
elbow: 32
looseness: 2.2
