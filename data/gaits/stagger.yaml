# Loose in every joint, and never quite on course.
cadence: 2.7
limp: 0.25
stance: 0.05
sway: 13
twist: 20
lean: -6
arm_swing: 18
arm_spread: 14
elbow: 3
looseness: 6.5
variety: 0.25
