# Flat along the lance, with the free arm whirling.
loop: true
limbs:
  - limb: left_hand
    path:
      - {time: 0.15, at: [0.1, 0.2, 0.5]}
      - {time: 0.3, at: [-0.25, 0.35, 0.35]}
      - {time: 0.45, at: [-0.05, 0.5, 0.2]}
body:
  - {time: 0.45, bend: 30, twist: 10, nod: -25}
