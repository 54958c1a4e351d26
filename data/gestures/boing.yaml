# Squashes, and bounces.
body:
  - {time: 0.3, crouch: 0.9, nod: 20}
  - {time: 0.45, crouch: 0.9, hop: 2.2}
  - {time: 0.6, nod: -30}
  - {time: 1, crouch: 0.7}
  - {time: 1.3}
