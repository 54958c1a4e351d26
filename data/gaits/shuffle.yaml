# Tiny quick steps that hardly leave the ground, hands folded.
cadence: 4.7
stride: 0.5
knee_lift: 0.05
stance: -0.02
sway: 1
twist: 0
lean: 8
nod: 25
looseness: 0.3
carriage: folded_hands
