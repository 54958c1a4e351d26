# Arched right back, and folded in half by the blow.
release: 0.5
body:
  - {time: 0.18, pitch: -8, bend: -22, twist: -10, nod: -20}
  - {time: 0.28, pitch: 2, bend: -20, twist: -8}
  - {time: 0.5, pitch: 4, bend: 6, twist: 6, crouch: 0.1}
  - {time: 0.64, pitch: 16, bend: 42, crouch: 0.8}
  - {time: 0.9, pitch: 14, bend: 36, crouch: 0.7}
  - {time: 1.2}
