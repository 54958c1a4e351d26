# Points its weapon, and leans back against the pull.
release: 0.45
armed: true
rooted: true
limbs:
  - limb: hands
    frame: target
    path:
      - {time: 0.3, at: [0.55, 0.15, 0], point: [1, 0, 0.1]}
      - {time: 0.6, at: [0.55, 0.15, 0], point: [1, 0, 0.1]}
      - {time: 1, at: [0.3, 0.15, 0], point: [1, 0, 0.5]}
body:
  - {time: 0.3, bend: 16, split: 0.25, crouch: 0.3}
  - {time: 0.5, bend: -10, split: 0.25, crouch: 0.4}
  - {time: 0.9, bend: -30, split: 0.25, crouch: 0.4}
  - {time: 1.2}
