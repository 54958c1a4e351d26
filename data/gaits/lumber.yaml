# For four legs: a slow, rolling tread.
cadence: 2.6
knee_lift: 0.14
stamp: 0.7
sway: 9
peck: 6
looseness: 2
