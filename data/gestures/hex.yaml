# A hand is drawn back, and pointed.
release: 0.3
armed: true
limbs:
  - limb: left_hand
    frame: target
    path:
      - {time: 0.1, at: [-0.15, 0.15, 0.25]}
      - {time: 0.22, at: [-0.2, 0.15, 0.25]}
      - {time: 0.32, at: [0.6, 0, 0]}
      - {time: 0.7, at: [0.6, 0, 0]}
body:
  - {time: 0.2, bend: -12, twist: 28}
  - {time: 0.34, bend: 14, twist: -28}
  - {time: 0.7, bend: 10, twist: -24}
  - {time: 0.85}
