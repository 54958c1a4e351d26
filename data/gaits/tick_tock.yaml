# Rocks from side to side, and keeps perfect time.
cadence: 2.6
knee_lift: 0.14
stamp: 0.6
stance: 0.06
sway: 20
twist: 0
arm_swing: 4
elbow: 0
looseness: 0
variety: 0
