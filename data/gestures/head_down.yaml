# Horns first.
loop: true
body:
  - {time: 0.4, pitch: 3, nod: 8}
