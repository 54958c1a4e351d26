# Head thrown back, with a hand circling over the glass.
loop: true
limbs:
  - limb: left_hand
    path:
      - {time: 0.2, at: [0.45, -0.2, 0.25]}
      - {time: 0.4, at: [0.35, -0.05, 0.2]}
      - {time: 0.6, at: [0.3, -0.25, 0.25]}
body:
  - {time: 0.3, nod: -40, tilt: 10, bend: -12}
  - {time: 0.6, nod: -40, tilt: -10, bend: -12}
