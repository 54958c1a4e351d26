# All hips and purpose.
cadence: 3.9
knee_lift: 0.1
kick: -0.1
sway: 7
twist: 16
waggle: 26
lean: 6
nod: -8
arm_swing: 24
elbow: 26
