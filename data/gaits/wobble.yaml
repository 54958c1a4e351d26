# Sinks and swells at every step.
cadence: 2.5
bob: 0.18
knee_lift: 0.13
sway: 14
waggle: 12
peck: 12
looseness: 2
