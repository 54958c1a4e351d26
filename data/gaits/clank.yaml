# Stiff in every joint, and rocking to get each leg past the other.
cadence: 2.7
knee_lift: 0.07
kick: 0.1
stamp: 0.8
stance: 0.08
sway: 15
twist: -24
waggle: 16
lean: -8
arm_swing: 2
arm_spread: 10
elbow: 2
looseness: 0.1
variety: 0.08
