# Leaning back from its own legs, hands in the air.
cadence: 3.8
knee_lift: 0.34
kick: 0.1
sway: 6
twist: 14
lean: -24
nod: -25
looseness: 2.5
carriage: hands_up
