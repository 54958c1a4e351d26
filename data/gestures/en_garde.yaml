# Side on and bouncing, the free hand curled overhead.
loop: true
limbs:
  - limb: left_hand
    path:
      - {time: 0.25, at: [-0.18, 0.18, 0.34]}
      - {time: 0.5, at: [-0.18, 0.18, 0.4]}
body:
  - {time: 0.25, bend: -6, twist: 22, hips: 25, crouch: 0.4, split: 0.15}
  - {time: 0.5, bend: -6, twist: 22, hips: 25, crouch: 0.15, split: 0.15}
