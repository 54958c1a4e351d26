# Rings a handbell overhead, and points at whoever is to get up.
release: 0.75
rooted: true
armed: true
limbs:
  - limb: left_hand
    path:
      - {time: 0.2, at: [0.1, 0.1, 0.5]}
      - {time: 0.35, at: [0.1, 0.38, 0.42]}
      - {time: 0.5, at: [0.1, 0.05, 0.52]}
      - {time: 0.65, at: [0.1, 0.38, 0.42]}
      - {time: 1.1, at: [0.1, 0.15, 0.5]}
  - limb: right_hand
    frame: target
    path:
      - {time: 0.55, at: [0.2, 0, -0.1]}
      - {time: 0.75, at: [0.6, 0, -0.1]}
      - {time: 1.2, at: [0.5, 0, 0.35]}
body:
  - {time: 0.3, bend: -14, nod: -30}
  - {time: 0.6, bend: -14, nod: -30}
  - {time: 0.8, bend: 12, twist: 20}
  - {time: 1.2, bend: -16, nod: -30}
  - {time: 1.4}
