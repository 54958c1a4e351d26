# Straight arms and flat feet, one notch at a time.
cadence: 3.3
knee_lift: 0.2
stamp: 1
stance: 0.05
sway: 9
twist: 0
peck: 4
arm_swing: 30
arm_spread: 3
elbow: 0
looseness: 0
variety: 0
