# A tray carried flat, at the shoulder.
loop: true
armed: true
limbs:
  - limb: left_hand
    frame: level
    path:
      - {time: 0.5, at: [0.22, 0.3, 0.08], point: [-1, 0, 0.05]}
      - {time: 1, at: [0.22, 0.3, 0.1], point: [-1, 0, 0.05]}
