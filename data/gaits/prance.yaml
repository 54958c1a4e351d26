# For four legs: high knees and a tossing head.
knee_lift: 0.26
bob: 0.03
peck: 8
nod: 10
