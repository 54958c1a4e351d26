# A piece of her mind.
limbs:
  - limb: left_hand
    path:
      - {time: 0.3, at: [0.42, 0, 0.2]}
      - {time: 0.5, at: [0.52, 0, 0]}
      - {time: 0.7, at: [0.42, 0, 0.2]}
      - {time: 0.9, at: [0.52, 0, 0]}
      - {time: 1.1, at: [0.42, 0, 0.2]}
      - {time: 1.3, at: [0.52, 0, 0]}
body:
  - {time: 0.4, bend: 18, nod: -15}
  - {time: 0.8, bend: 24, glance: 15}
  - {time: 1.2, bend: 18, glance: -15}
  - {time: 1.6, bend: -12, nod: -25}
  - {time: 2}
