# Swaying to music that nobody else can hear.
cadence: 2.6
bob: 0.08
knee_lift: 0.08
sway: 18
twist: 20
waggle: 18
lean: -6
nod: -18
looseness: 2
carriage: feel_aura
