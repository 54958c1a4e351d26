# A beast ducks, and hooks upward.
release: 0.55
body:
  - {time: 0.3, pitch: 7, nod: 25}
  - {time: 0.55, pitch: 2, nod: 15}
  - {time: 0.8, pitch: -12, nod: -35}
  - {time: 1.1}
