format: 1
release: 0.4
rooted: true
armed: true
limbs:
  - limb: right_hand
    frame: level
    strength: 1.5
    path: [{time: 0.3, at: [0.3, 0.1, 0.4], point: [0, 0, 1]}, {time: 0.8, at: [0.5, 0, 0.1]}]
  - {limb: feet, lag: 0.2, path: [{time: 0.5, at: [0.1, 0, -0.8]}]}
  - {part: head, frame: target, path: [{time: 0.5, at: [0.05, 0, 0]}]}
body:
  - {time: 0.3, pitch: 5, bend: 10, tilt: -4, twist: 20, hips: 8, turn: 30, nod: 12, glance: -15}
  - {time: 0.8, crouch: 0.3, hop: 0.5, split: 0.1, straddle: 0.05}
