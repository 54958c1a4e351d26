# The back of a hand to the brow, and nearly over.
limbs:
  - limb: left_hand
    path:
      - {time: 0.4, at: [0.15, -0.15, 0.32]}
      - {time: 1.8, at: [0.12, -0.15, 0.32]}
body:
  - {time: 0.4, nod: -30}
  - {time: 1, bend: -34, tilt: 18, nod: -40, crouch: 0.2}
  - {time: 1.6, bend: -34, tilt: -18, nod: -40, crouch: 0.2}
  - {time: 2.2}
