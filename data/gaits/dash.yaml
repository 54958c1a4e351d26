# Nose first, with the arms streaming behind.
cadence: 3.3
knee_lift: 0.2
kick: -0.25
crouch: 0.08
sway: 1
twist: 2
lean: 42
nod: -40
looseness: 0.3
carriage: arms_back
