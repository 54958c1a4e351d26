# Holds it to the light, and taps out the bubbles.
armed: true
limbs:
  - limb: left_hand
    path:
      - {time: 0.4, at: [0.3, -0.05, 0.15]}
      - {time: 1.8, at: [0.3, -0.05, 0.15]}
  - limb: right_hand
    path:
      - {time: 0.6, at: [0.3, 0.1, 0.3]}
      - {time: 0.8, at: [0.3, 0.32, 0.3]}
      - {time: 1, at: [0.3, 0.1, 0.3]}
      - {time: 1.2, at: [0.3, 0.32, 0.3]}
      - {time: 1.5, at: [0.3, 0.1, 0.2]}
body:
  - {time: 0.4, nod: -30, glance: 15}
  - {time: 1.7, nod: -30, glance: 15, bend: -10}
  - {time: 2.1}
