# Both claws overhead, swaying.
armed: true
loop: true
limbs:
  - limb: right_hand
    path:
      - {time: 0.3, at: [0.1, -0.4, 0.35]}
      - {time: 0.6, at: [0.1, 0.1, 0.5]}
  - limb: left_hand
    path:
      - {time: 0.3, at: [0.1, -0.1, 0.5]}
      - {time: 0.6, at: [0.1, 0.4, 0.35]}
body:
  - {time: 0.3, hips: 20, crouch: 0.3}
  - {time: 0.6, hips: -20}
