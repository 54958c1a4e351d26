# Legs thrown out straight, for those with a uniform to show.
cadence: 2.6
knee_lift: 0.3
kick: 0.42
sway: 1
twist: 2
lean: -16
nod: -20
arm_swing: 20
arm_spread: 2
elbow: 1
looseness: 0.1
variety: 0.04
