# Nose down, left and right, and then in the air.
body:
  - {time: 0.3, pitch: 12, nod: 35, glance: 30}
  - {time: 0.6, pitch: 12, nod: 35, glance: -30}
  - {time: 0.9, pitch: 12, nod: 35, glance: 20}
  - {time: 1.2, pitch: -12, nod: -35}
  - {time: 1.35, pitch: -12, nod: -20}
  - {time: 1.5, pitch: -12, nod: -38}
  - {time: 1.9}
