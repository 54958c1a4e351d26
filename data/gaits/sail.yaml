# Chin up, and no sign of legs.
cadence: 4.2
stride: 0.6
knee_lift: 0.05
sway: 2
twist: 0
waggle: 12
lean: -14
nod: -22
looseness: 0.1
carriage: bell_held
