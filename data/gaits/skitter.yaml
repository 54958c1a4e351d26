# For four short legs in a hurry.
cadence: 3.6
knee_lift: 0.16
sway: 6
waggle: 10
peck: 6
variety: 0.25
