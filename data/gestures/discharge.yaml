# Both hands go up to the coil, and are flung at the enemy.
release: 0.55
rooted: true
limbs:
  - limb: hands
    frame: target
    path:
      - {time: 0.2, at: [-0.1, 0, 0.55]}
      - {time: 0.42, at: [-0.15, 0.05, 0.55]}
      - {time: 0.55, at: [0.6, -0.05, 0.05]}
      - {time: 1, at: [0.6, -0.1, 0.1]}
body:
  - {time: 0.2, bend: -22, nod: -35}
  - {time: 0.42, bend: -28, nod: -35}
  - {time: 0.56, bend: 20, crouch: 0.4, split: 0.2}
  - {time: 0.68, bend: -8, tilt: 12, crouch: 0.3}
  - {time: 0.8, tilt: -12, crouch: 0.3}
  - {time: 0.92, tilt: 8}
  - {time: 1.1}
