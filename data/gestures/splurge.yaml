# Gathers itself, and slops forward.
release: 0.4
body:
  - {time: 0.25, pitch: -18, nod: -25, crouch: 0.4}
  - {time: 0.42, pitch: 16, nod: 20}
  - {time: 0.7}
