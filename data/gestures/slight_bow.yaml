# Exactly as far as the occasion deserves.
body:
  - {time: 0.5, nod: -30}
  - {time: 1, pitch: 10, bend: 26, nod: 20}
  - {time: 1.8, pitch: 10, bend: 26, nod: 20}
  - {time: 2.3, nod: -30}
  - {time: 3}
