# Leans back on the line, and takes it in hand over hand.
armed: true
limbs:
  - limb: hands
    frame: level
    lag: 0.3
    path:
      - {time: 0.2, at: [0.55, 0.15, -0.15]}
      - {time: 0.5, at: [0.1, 0.1, -0.3]}
      - {time: 0.8, at: [0.55, 0.15, -0.15]}
      - {time: 1.1, at: [0.1, 0.1, -0.3]}
      - {time: 1.4, at: [0.55, 0.15, -0.15]}
body:
  - {time: 0.3, bend: -22, crouch: 0.4, split: 0.2}
  - {time: 0.6, bend: 5, crouch: 0.4, split: 0.2}
  - {time: 0.9, bend: -26, crouch: 0.4, split: 0.2}
  - {time: 1.2, bend: 5, crouch: 0.4, split: 0.2}
  - {time: 1.5, bend: -26, crouch: 0.4, split: 0.2}
  - {time: 1.9}
