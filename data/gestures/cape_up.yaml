# A forearm across the face.
loop: true
limbs:
  - limb: left_hand
    path:
      - {time: 0.5, at: [0.28, -0.3, 0.12]}
      - {time: 1, at: [0.28, -0.3, 0.15]}
