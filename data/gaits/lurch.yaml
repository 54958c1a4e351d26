# One leg dragged, arms out in front.
cadence: 2.7
limp: 0.9
knee_lift: 0.07
splay: -15
sway: 10
twist: 6
lean: 10
nod: 20
looseness: 2.5
carriage: reaching
