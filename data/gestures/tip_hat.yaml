# A finger to the brim, to each side.
limbs:
  - limb: left_hand
    path:
      - {time: 0.4, at: [0.18, -0.1, 0.36]}
      - {time: 1.8, at: [0.18, -0.1, 0.36]}
body:
  - {time: 0.4, twist: 25}
  - {time: 0.7, twist: 25, bend: 24, nod: 20}
  - {time: 1.1, twist: -25}
  - {time: 1.4, twist: -25, bend: 24, nod: 20}
  - {time: 2}
