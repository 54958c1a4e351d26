# Draws back, and darts in.
release: 0.3
body:
  - {time: 0.18, nod: -25}
  - {time: 0.32, nod: 10}
  - {time: 0.55}
