# Bolt upright, with the nose leading and the feet placed.
cadence: 2.7
knee_lift: 0.14
kick: 0.2
splay: 30
sway: 0
twist: 0
lean: -12
nod: -30
arm_swing: 0
looseness: 0
variety: 0.04
carriage: tray_up
