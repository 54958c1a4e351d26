# Sags by notches, hangs, and snaps upright.
body:
  - {time: 0.3, bend: 14, nod: 10}
  - {time: 0.6, bend: 14, nod: 10}
  - {time: 0.7, bend: 28, nod: 25}
  - {time: 1.1, bend: 28, nod: 25}
  - {time: 1.2, bend: 44, nod: 45, crouch: 0.2}
  - {time: 2.2, bend: 44, nod: 45, crouch: 0.2}
  - {time: 2.35, bend: -14, nod: -20}
  - {time: 2.6}
