# Head down, legs a blur, elbows pumping.
cadence: 4.6
stride: 0.7
knee_lift: 0.17
kick: -0.12
crouch: 0.08
sway: 3
twist: 10
lean: 18
arm_swing: 16
arm_spread: 8
elbow: 30
