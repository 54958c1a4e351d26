# Chest out, shoulders rolling, a hand on the hip.
cadence: 2.5
bob: 0.05
knee_lift: 0.18
kick: 0.22
stance: -0.05
splay: 20
sway: 6
twist: 32
waggle: 20
lean: -28
nod: -15
looseness: 0.5
carriage: hand_on_hip
