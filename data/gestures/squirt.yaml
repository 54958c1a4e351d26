# Draws itself up, and squats.
release: 0.25
body:
  - {time: 0.15, nod: -30}
  - {time: 0.3, crouch: 0.8, nod: 25}
  - {time: 0.7}
