# Turned away, with fingers in ears.
loop: true
armed: true
limbs:
  - limb: hands
    path:
      - {time: 0.2, at: [0.03, 0.02, 0.25]}
      - {time: 0.4, at: [0.03, 0.02, 0.25]}
body:
  - {time: 0.2, bend: 26, tilt: 14, twist: 35, nod: 25}
  - {time: 0.4, bend: 28, tilt: 14, twist: 35, nod: 25}
