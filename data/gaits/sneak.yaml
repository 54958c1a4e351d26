# Bent double on tiptoe, paws up.
cadence: 2.6
knee_lift: 0.3
crouch: 0.22
sway: 2
twist: 4
lean: 28
peck: 5
nod: -35
looseness: 0.4
carriage: paws
