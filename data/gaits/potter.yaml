# Stooped under a load, and a little the worse for the fumes.
cadence: 3.2
knee_lift: 0.08
limp: 0.3
splay: 20
crouch: 0.05
sway: 9
lean: 26
nod: -24
arm_swing: 6
looseness: 2.8
