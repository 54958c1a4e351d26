# Long, level strides behind a raised cape.
cadence: 2.5
knee_lift: 0.09
kick: 0.15
crouch: 0.12
sway: 0
twist: 4
lean: 20
nod: -10
looseness: 0.2
carriage: cape_up
