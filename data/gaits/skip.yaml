# Up on every step, heels flicking.
cadence: 2.4
bob: 0.22
knee_lift: 0.2
sway: 4
twist: 10
lean: -8
nod: -10
arm_swing: 22
arm_spread: 10
elbow: 6
