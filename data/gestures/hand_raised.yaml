# Puts up a hand, waits, and thinks better of it.
limbs:
  - limb: left_hand
    path:
      - {time: 0.4, at: [0.15, 0.1, 0.3]}
      - {time: 0.8, at: [0.05, 0.05, 0.58]}
      - {time: 1.7, at: [0.05, 0.1, 0.58]}
      - {time: 2.2, at: [-0.05, -0.08, 0.25]}
body:
  - {time: 0.8, tilt: -10, glance: 35}
  - {time: 1.6, tilt: -10, glance: -35}
  - {time: 2.2, nod: 35, bend: 14}
  - {time: 2.7}
