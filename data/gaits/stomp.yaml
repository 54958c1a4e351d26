# Each foot is hoisted, and dropped with the whole weight behind it.
cadence: 2.4
bob: 0.11
knee_lift: 0.36
stamp: 0.9
stance: 0.11
splay: 30
crouch: 0.04
sway: 13
twist: 16
lean: 8
peck: 5
arm_swing: 10
arm_spread: 14
elbow: 20
looseness: 0.7
